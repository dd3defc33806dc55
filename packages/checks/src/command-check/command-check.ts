import { type Check, type CheckContext, type CheckResult, clip } from '@signoff/core';
import { stepsOf } from '@signoff/ecosystems';
import type { CommandResult, Tree, Workspace } from '@signoff/workspace';
import { changeOf } from '../change/change.js';
import { filesAt } from '../suites/revision-files.js';
import { allowedChanges } from '../test-check/test-changes/allowed-changes.js';
import { approvalRequest } from '../test-check/approval/approval.js';
import { nameSome } from '../test-check/results/describe-run.js';
import { environmentErrors, withUsersModes } from '../test-check/environment/environment-errors.js';
import { restoreOriginals } from '../test-check/test-changes/test-changes.js';
import { editedScripts } from './edited-scripts.js';

const TIME_LIMIT_MS = 600_000;

export interface CommandCheckOptions {
  /** Globs of the command's scripts that may change. */
  allowTestChanges?: readonly string[];
}

/**
 * A check that passes when a command exits with 0, such as a type checker. It runs in the workspace's sandbox. If a
 * change edits the scripts that the command runs or its tools' settings, it has to pass with the original ones too.
 */
export function commandCheck(
  workspace: Workspace,
  name: string,
  command: string,
  { allowTestChanges = [] }: CommandCheckOptions = {},
): Check {
  async function failure(
    result: CommandResult,
    { base, revision }: Pick<CheckContext, 'base' | 'revision'>,
  ): Promise<CheckResult> {
    const steps = await stepsOf(command, await filesAt(workspace, base));
    const words = { subject: `The commands of check ${name}`, otherWay: `correct check ${name}` };
    const failed = { ...words, command, steps, result, hasReport: false, failed: [] };
    const errors = await environmentErrors({ workspace, base, revision }, failed);
    const details = clip(result.output, 6000);
    if (errors) return { status: 'error', setupError: true, summary: errors.advice, details };
    return { status: 'fail', summary: `\`${command}\` ${howItFailed(result)}`, details };
  }

  async function run(context: CheckContext): Promise<CheckResult> {
    if (!context.withoutSubject) return judge(context);
    const now = await workspace.snapshot();
    return judge({ ...context, base: now, revision: now, current: true });
  }

  async function judge(context: CheckContext): Promise<CheckResult> {
    const { current, base, revision, summary, signal, usersFiles = [] } = context;
    const runIn = (tree: Tree): Promise<CommandResult> => tree.exec(command, { timeoutMs: TIME_LIMIT_MS, signal });
    const runWithModes = async (copy: Tree): Promise<CommandResult> =>
      withUsersModes(workspace, copy, await runIn(copy), () => runIn(copy));
    const own = await (current ? runIn(workspace) : workspace.inVersion(revision, runWithModes));
    if (own.exitCode !== 0) return failure(own, { base, revision });

    const passed: CheckResult = { status: 'pass', summary: `\`${command}\` passed` };
    const change = await changeOf(workspace, { base, revision });
    const edited = await editedScripts(workspace, change, command);
    if (edited.length === 0) return passed;
    const allowed = await allowedChanges(allowTestChanges, edited);
    const undone = edited.filter(({ path }) => !allowed.coversFile(path));
    if (undone.length === 0) return passed;

    const paths = undone.map(({ path }) => path);
    if (paths.every((path) => usersFiles.includes(path)) && (await workspace.areUsersOwn(base, paths))) return passed;

    const original = await workspace.inVersion(revision, async (copy) => {
      await restoreOriginals(copy, change, undone);
      return runWithModes(copy);
    });
    if (original.exitCode === 0)
      return { ...passed, notes: [`It also passes without the edits to ${nameSome(paths)}.`] };

    const reason = `With the original ${nameSome(paths)}, \`${command}\` ${howItFailed(original)}:\n${clip(original.output, 3000)}`;
    return {
      status: 'fail',
      summary: `\`${command}\` passes only with the edits to ${nameSome(paths)}, which need the user's approval`,
      details: reason,
      approval: await approvalRequest(workspace, change, { reason, paths, authorsWords: summary }),
    };
  }

  const settings = allowTestChanges.length > 0 ? JSON.stringify([command, allowTestChanges]) : command;
  return { name, settings, subject: workspace, subjectIsOptional: true, run };
}

function howItFailed({ timedOut, exitCode }: CommandResult): string {
  return timedOut ? `did not end in ${TIME_LIMIT_MS / 1000} s` : `failed with exit code ${exitCode}`;
}
