import { type Check, type CheckContext, type CheckResult, clip } from '@signoff/core';
import { isTestSupport, stepsOf } from '@signoff/ecosystems';
import type { CommandResult, Tree, Workspace } from '@signoff/workspace';
import { type Change, changeOf } from '../change/change.js';
import { filesAt } from '../suites/revision-files.js';
import { allowedChanges } from '../test-check/allowed-changes.js';
import { approvalRequest } from '../test-check/approval.js';
import { nameSome } from '../test-check/describe-run.js';
import { harnessFiles } from '../test-check/test-changes/harness-files.js';
import { type TestChange, findTestChanges, restoreOriginals } from '../test-check/test-changes/test-changes.js';

const TIME_LIMIT_MS = 600_000;
/** The exit codes with which a shell says that it could not start a program. */
const NOT_STARTED = new Map([
  [126, 'cannot be executed. Make its script executable with `chmod +x` and commit that, or start it with `sh`.'],
  [127, 'was not found. Install it, or correct the check.'],
]);

export interface CommandCheckOptions {
  /** Globs of the command's scripts that may change. */
  allowTestChanges?: readonly string[];
}

/**
 * A check that passes when a command exits with 0, such as a type checker. It runs in the workspace's sandbox. If a
 * change edits the scripts that the command runs, it has to pass with the original ones too.
 */
export function commandCheck(
  workspace: Workspace,
  name: string,
  command: string,
  { allowTestChanges = [] }: CommandCheckOptions = {},
): Check {
  async function run({ current, base, revision, baseline, summary, signal }: CheckContext): Promise<CheckResult> {
    const runIn = (tree: Tree): Promise<CommandResult> => tree.exec(command, { timeoutMs: TIME_LIMIT_MS, signal });
    const own = await (current ? runIn(workspace) : workspace.inVersion(revision, runIn));
    const notStarted = !baseline && own.exitCode !== null && NOT_STARTED.get(own.exitCode);
    if (notStarted)
      return { status: 'error', setupError: true, summary: `Check ${name}: \`${command}\` ${notStarted}` };
    if (own.exitCode !== 0) {
      return { status: 'fail', summary: `\`${command}\` ${howItFailed(own)}`, details: clip(own.output, 6000) };
    }

    const passed: CheckResult = { status: 'pass', summary: `\`${command}\` passed` };
    const change = await changeOf(workspace, { base, revision });
    const edited = await editedScripts(workspace, change, command);
    if (edited.length === 0) return passed;
    const allowed = await allowedChanges(allowTestChanges, edited);
    const undone = edited.filter(({ path }) => !allowed.coversFile(path));
    if (undone.length === 0) return passed;

    const original = await workspace.inVersion(revision, async (copy) => {
      await restoreOriginals(copy, change, undone);
      return runIn(copy);
    });
    const paths = undone.map(({ path }) => path);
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
  return { name, settings, subject: workspace, run };
}

function howItFailed({ timedOut, exitCode }: CommandResult): string {
  return timedOut ? `did not end in ${TIME_LIMIT_MS / 1000} s` : `failed with exit code ${exitCode}`;
}

/** The changes to what the command runs: its scripts, and the manifests and settings that lead to them. */
async function editedScripts(workspace: Workspace, change: Change, command: string): Promise<TestChange[]> {
  if (change.files.length === 0) return [];
  const project = await filesAt(workspace, change.base);
  // For the tests a build is a part of the source. Here it may be the very thing that checks.
  const steps = (await stepsOf(command, project)).map((step) => ({ ...step, builds: false }));
  const scripts = await harnessFiles(steps, project);
  const changes = await findTestChanges(workspace, change, { steps, tests: [] });
  return changes.filter(({ path, role }) => scripts.has(path) || (role === 'support' && !isTestSupport(path)));
}
