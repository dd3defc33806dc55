// Failures that come from the machine and not from the code. They are for the user, and are never blamed on a change.
import path from 'node:path';
import { shellQuote } from '@signoff/core/system';
import {
  installAdvice,
  type MissingDependency,
  missingDependencyIn,
  missingProgramIn,
  type Project,
  type TestResult,
  unexecutableIn,
} from '@signoff/ecosystems';
import { changeOf } from '../../change/change.js';
import { projectOf } from '../../suites/project.js';
import { idsWith, type SuiteRun } from '../../suites/results.js';
import { filesAt } from '../../suites/revision-files.js';
import type { Suite } from '../../suites/suite.js';
import type { Baseline } from '../baseline.js';
import type { TestCheckContext } from '../context.js';
import { textOfTest } from '../test-changes/test-text.js';
import { sandboxCause } from './sandbox-errors.js';
import { type FailureText, withheldCauses } from './withheld.js';

const COMMAND_NOT_FOUND = 127;
const MAX_FAILURES_EXAMINED = 100;
const MAX_CAUSES_TOLD = 4;

export interface EnvironmentErrors {
  /** The causes, each with its remedy. */
  advice: string;
  /** Whether they account for every failure. */
  explainsAll: boolean;
}

interface FailedRun {
  /** How the project was tested at the start. */
  suite: Suite;
  run: SuiteRun;
  /** The tests to account for. With none, it is the command that failed. */
  failed: readonly TestResult[];
}

export async function environmentErrors(
  context: TestCheckContext & { baseline?: Baseline },
  { suite, run, failed }: FailedRun,
): Promise<EnvironmentErrors | undefined> {
  const { workspace, base, revision, baseline } = context;
  // What is declared goes by the start, so that a change cannot turn its own failure into the user's.
  const projectAtStart = askingOnce(projectOf(workspace, await filesAt(workspace, base)));
  const files = await filesAt(workspace, revision);
  const change = await changeOf(workspace, context);
  const withheldCause = withheldCauses(workspace.setUp(), files);
  const passedAtStart = idsWith(baseline ?? { tests: [] }, 'passed');

  async function textOf(test: TestResult): Promise<FailureText> {
    const message = test.broken || !test.message ? `${test.message ?? ''}\n${run.output}` : test.message;
    // It passed with this same set-up, so only its message can speak against that.
    if (!test.file || passedAtStart.has(test.id)) return { message, code: '' };
    const fileText = await files.text(test.file);
    return { message, code: (test.broken ? undefined : textOfTest(test, fileText)) ?? fileText };
  }

  async function causeOf(failure: FailureText): Promise<string | undefined> {
    const dependency = await missingDependencyIn(failure.message, projectAtStart);
    // With --allow-install, the coder has a tool for this.
    if (dependency) return workspace.options.allowInstall ? undefined : missingDependencyAdvice(dependency);
    const script = unexecutableIn(failure.message);
    const isAsItWas = script !== undefined && !change.file(path.posix.normalize(script));
    if (isAsItWas && (startsProgram(suite, script) || projectAtStart.has(path.posix.normalize(script)))) {
      return `The tests cannot execute ${script}. Run \`chmod +x ${shellQuote(script)}\` and check its #! line, or pass --test with a command that names its interpreter.`;
    }
    const program = failed.length === 0 ? missingProgram(run, suite, revision === base) : undefined;
    if (program && !change.file(path.posix.normalize(program))) return missingProgramAdvice(program, run, suite);
    return sandboxCause(failure, workspace) ?? withheldCause(failure);
  }

  const failures = await Promise.all(failed.slice(0, MAX_FAILURES_EXAMINED).map(textOf));
  const causes: (string | undefined)[] = [];
  for (const failure of failed.length > 0 ? failures : [{ message: run.output, code: '' }]) {
    causes.push(await causeOf(failure));
  }
  const found = [...new Set(causes)].filter((cause) => cause !== undefined);
  if (found.length === 0) return undefined;
  return { advice: found.slice(0, MAX_CAUSES_TOLD).join(' '), explainsAll: !causes.includes(undefined) };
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

function startsProgram({ steps }: Suite, program: string): boolean {
  return steps.some(({ words }) => words.includes(program));
}

const failedCommand = (run: SuiteRun, suite: Suite): string => (run.buildFailed ? (suite.build ?? '') : suite.command);

/** Past the start, a program that the original command does not name may be one that the change brought in. */
function missingProgram(run: SuiteRun, suite: Suite, isStart: boolean): string | undefined {
  if (run.exitCode === 0 || run.timedOut) return undefined;
  const named = missingProgramIn(run.output);
  if (named && startsProgram(suite, named)) return named;
  if (!isStart) return undefined;
  if (run.exitCode === COMMAND_NOT_FOUND) return named ?? failedCommand(run, suite);
  return run.runners.length === 0 ? named : undefined;
}

function missingProgramAdvice(program: string, run: SuiteRun, suite: Suite): string {
  const command = failedCommand(run, suite);
  const advice = installAdvice(program, command);
  const install = advice ? `Install it with ${advice}` : 'Install it';
  return `\`${command}\` cannot run: ${program} was not found. ${install}, or pass another command with --test.`;
}

function missingDependencyAdvice({ name, install }: MissingDependency): string {
  const how = install ? ` with \`${install}\`` : '';
  return `The tests need ${name}, which the project declares and which is not installed. Install it${how}.`;
}
