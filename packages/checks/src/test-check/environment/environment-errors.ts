// Failures that come from the machine and not from the code. They are for the user, and are never blamed on a change.
import { constants } from 'node:fs';
import path from 'node:path';
import type { CheckContext } from '@signoff/core';
import { lstat, shellQuote } from '@signoff/core/system';
import {
  installAdvice,
  missingDependencyIn,
  missingProgramIn,
  type Project,
  type Step,
  type TestResult,
  unexecutableIn,
} from '@signoff/ecosystems';
import type { CommandResult, Tree, Workspace } from '@signoff/workspace';
import { changeOf } from '../../change/change.js';
import { projectOf } from '../../suites/project.js';
import { idsWith, type SuiteRun } from '../../suites/results.js';
import { filesAt } from '../../suites/revision-files.js';
import type { Suite } from '../../suites/suite.js';
import type { Baseline } from '../results/baseline.js';
import { textOfTest } from '../test-changes/test-text.js';
import { sandboxCause } from './sandbox-errors.js';
import { type FailureText, withheldThings } from './withheld.js';

const COMMAND_NOT_FOUND = 127;
const MAX_FAILURES_EXAMINED = 100;
const MAX_CAUSES_TOLD = 4;

export interface EnvironmentErrors {
  /** The causes, each with its remedy. */
  advice: string;
  /** Whether they account for every failure. */
  explainsAll: boolean;
}

interface Context extends Pick<CheckContext, 'base' | 'revision'> {
  workspace: Workspace;
  baseline?: Baseline;
}

export interface FailedCommand {
  /** A plural that begins a sentence about it, such as `The tests`. */
  subject: string;
  /** How the user can have another command run, to follow "or". */
  otherWay: string;
  command: string;
  /** What it led to at the start. */
  steps: readonly Step[];
  result: CommandResult;
  hasReport: boolean;
  /** The tests to account for. With none, it is the command that failed. */
  failed: readonly TestResult[];
}

export function failedSuite(suite: Suite, run: SuiteRun, failed: readonly TestResult[]): FailedCommand {
  return {
    subject: 'The tests',
    otherWay: 'pass another command with --test',
    command: (run.buildFailed && suite.build) || suite.command,
    steps: suite.steps,
    result: run,
    hasReport: run.runners.length > 0,
    failed,
  };
}

export async function environmentErrors(context: Context, ran: FailedCommand): Promise<EnvironmentErrors | undefined> {
  const { workspace, base, revision, baseline } = context;
  const { subject, otherWay, command, result, failed } = ran;
  if (result.exitCode === 0) return undefined;
  // What is declared goes by the start, so that a change cannot turn its own failure into the user's.
  const projectAtStart = askingOnce(projectOf(workspace, await filesAt(workspace, base)));
  const files = await filesAt(workspace, revision);
  const change = await changeOf(workspace, context);
  const withheld = withheldThings(workspace.setUp(), files);
  const passedAtStart = idsWith(baseline ?? { tests: [] }, 'passed');
  const isAsItWas = (file: string): boolean => !change.file(path.posix.normalize(file));

  async function textOf(test: TestResult): Promise<FailureText> {
    const message = test.broken || !test.message ? `${test.message ?? ''}\n${result.output}` : test.message;
    // It passed with this same set-up, so only its message can speak against that.
    const passedBefore = passedAtStart.has(test.id);
    if (!test.file || passedBefore) return { message, code: '', passedBefore };
    const fileText = await files.text(test.file);
    return { message, code: (test.broken ? undefined : textOfTest(test, fileText)) ?? fileText };
  }

  async function causeOf(failure: FailureText): Promise<string | undefined> {
    const dependency = await missingDependencyIn(failure.message, projectAtStart);
    if (dependency) {
      // With --allow-install, the coder has a tool for this.
      if (workspace.options.allowInstall) return undefined;
      const how = dependency.install ? ` with \`${dependency.install}\`` : '';
      return `${subject} need ${dependency.name}, which the project declares and which is not installed. Install it${how}.`;
    }
    const script = unexecutableIn(failure.message);
    if (script && isAsItWas(script) && (starts(ran, script) || projectAtStart.has(path.posix.normalize(script)))) {
      return `${subject} cannot execute ${script}. Run \`chmod +x ${shellQuote(script)}\` and check its #! line, or ${otherWay}.`;
    }
    const program = failed.length === 0 ? missingProgram(ran, revision === base) : undefined;
    if (program && isAsItWas(program)) {
      const advice = installAdvice(program, command);
      const how = advice ? ` with ${advice}` : '';
      return `\`${command}\` cannot run: ${program} was not found. Install it${how}, or ${otherWay}.`;
    }
    const cause = sandboxCause(failure, workspace) ?? (await withheld.causeOf(failure));
    return cause && `${subject} ${cause}`;
  }

  const failures = await Promise.all(failed.slice(0, MAX_FAILURES_EXAMINED).map(textOf));
  const causes: (string | undefined)[] = [];
  for (const failure of failed.length > 0 ? failures : [{ message: result.output, code: '' }]) {
    causes.push(await causeOf(failure));
  }
  const found = [...new Set(causes)].filter((cause) => cause !== undefined);
  if (found.length === 0) return undefined;
  return { advice: found.slice(0, MAX_CAUSES_TOLD).join(' '), explainsAll: !causes.includes(undefined) };
}

/** For failures that the change did not bring, and for which no cause was found. */
export async function withheldNotes({ workspace, revision }: Context): Promise<string[]> {
  return withheldThings(workspace.setUp(), await filesAt(workspace, revision)).hints();
}

/** Runs again in a copy, if it could not execute a script that the user has made executable since that revision. */
export async function withUsersModes<Result extends CommandResult>(
  workspace: Workspace,
  tree: Tree,
  first: Result,
  runAgain: () => Promise<Result>,
): Promise<Result> {
  const script = tree === workspace || first.exitCode === 0 ? undefined : unexecutableIn(first.output);
  const mode = script && lstat(path.resolve(workspace.root, script))?.mode;
  if (!mode || !(mode & constants.S_IXUSR)) return first;
  await tree.exec(['chmod', 'u+x', '--', script], { timeoutMs: 60_000 });
  return runAgain();
}

/** Many failures have one cause, and each question to the machine costs a sandbox. */
function askingOnce(project: Project): Project {
  const answers = new Map<string, Promise<boolean>>();
  return {
    ...project,
    succeeds(command) {
      const answer = answers.get(command) ?? project.succeeds(command);
      answers.set(command, answer);
      return answer;
    },
  };
}

function starts({ steps }: FailedCommand, program: string): boolean {
  return steps.some(({ words }) => words.includes(program));
}

/** Past the start, a program that the original command does not name may be one that the change brought in. */
function missingProgram(ran: FailedCommand, isStart: boolean): string | undefined {
  const { timedOut, output, exitCode } = ran.result;
  if (timedOut) return undefined;
  const named = missingProgramIn(output);
  if (named && starts(ran, named)) return named;
  if (!isStart) return undefined;
  if (exitCode === COMMAND_NOT_FOUND) return named ?? ran.command;
  return ran.hasReport ? undefined : named;
}
