import { clip, listInline, oneLine, plural } from '@signoff/core';
import { isForeignFrame, type TestResult } from '@signoff/ecosystems';
import { withStatus, type SuiteRun } from '../../suites/results.js';

const MAX_KINDS_OF_FAILURE = 6;
const MAX_FAILURE_CHARACTERS = 5000;
const MAX_LINE_LENGTH = 400;

export const WEAK_EVIDENCE =
  'The test command gave no per-test report, so it is judged by its exit code alone, which is weaker evidence. ' +
  '--test-report GLOB names its JUnit files.';

/** A long name loses its middle, since a path or a test's id tells most at its end. */
function shorten(name: string): string {
  const line = oneLine(name, MAX_LINE_LENGTH);
  return line.length <= 100 ? line : oneLine(line, 40) + Array.from(line).slice(-60).join('');
}

/** A few names, for a one-line summary. */
export function nameSome(names: readonly string[], limit = 3): string {
  return listInline(names.map(shorten).toSorted(), limit);
}

export function nameTests(tests: readonly TestResult[], limit?: number): string {
  const ids = tests.map((test) => test.id);
  return nameSome(ids, limit);
}

export function flakyNotes(flaky: readonly TestResult[]): string[] {
  return flaky.length > 0 ? [`Flaky: ${nameTests(flaky, 5)} failed, then passed when run again.`] : [];
}

export function figuresOf(run: SuiteRun): { score: number; metrics: Record<string, number> } {
  const passed = withStatus(run.tests, 'passed').length;
  const failed = withStatus(run.tests, 'failed', 'unrun').length;
  const skipped = withStatus(run.tests, 'skipped').length;
  const total = passed + failed;
  const byExitCode = run.runners.length === 0 && run.exitCode === 0 ? 1 : 0;
  return { score: total > 0 ? passed / total : byExitCode, metrics: { passed, failed, skipped, total } };
}

export function passSummary(run: SuiteRun): string {
  if (run.runners.length === 0) return 'The test command exited with 0 (no per-test report: weaker evidence)';
  const { passed = 0, failed, skipped } = figuresOf(run).metrics;
  const parts = [`${plural(passed, 'test')} passed`];
  if (skipped) parts.push(`${skipped} skipped`);
  if (failed) parts.push(`${failed} still failing as allowed`);
  return parts.join(', ');
}

/** Failures in short. Of the tests that fail in the same way, one or two are shown. */
export function describeFailedTests(tests: readonly TestResult[]): string {
  const kinds = new Map<string, TestResult[]>();
  for (const test of tests) {
    const kind = kindOfFailure(test);
    kinds.set(kind, [...(kinds.get(kind) ?? []), test].slice(0, 2));
  }
  const examplesEach = kinds.size < 3 ? 2 : 1;
  const shown = [...kinds.values()].slice(0, MAX_KINDS_OF_FAILURE).flatMap((kind) => kind.slice(0, examplesEach));

  const paragraphs = shown.map((test) => {
    const message = clip(withoutForeignFrames(test.message ?? ''), MAX_FAILURE_CHARACTERS / shown.length);
    return `FAILED ${oneLine(test.id, 200)}\n${message}`.trim();
  });
  const others = tests.filter((test) => !shown.includes(test));
  if (others.length > 0) paragraphs.push(`${plural(others.length, 'other test')} failed: ${nameTests(others, 12)}`);
  return paragraphs.join('\n\n');
}

/** The start of the message, without its numbers. */
function kindOfFailure(test: TestResult): string {
  const lines = withoutForeignFrames(test.message ?? '').split('\n');
  return lines.slice(0, 40).join().replace(/\d+/g, '');
}

/** Drops the frames that lie in the runner or in a dependency, with the lines of code that are printed below them. */
export function withoutForeignFrames(message: string): string {
  const kept: string[] = [];
  let inForeignFrame = false;
  for (const line of message.split('\n')) {
    const isCodeOfFrame: boolean = inForeignFrame && /^ {4}(?!at )/.test(line);
    inForeignFrame = isCodeOfFrame || isForeignFrame(line);
    if (!inForeignFrame && line.trim() !== '') kept.push(line.slice(0, MAX_LINE_LENGTH));
  }
  return kept.join('\n');
}
