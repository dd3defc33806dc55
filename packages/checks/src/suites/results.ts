import type { LinesRun, ReportedTest, TestResult } from '@signoff/ecosystems';

export interface SuiteRun {
  tests: TestResult[];
  /** The runners that wrote a report. With none, the exit code is the only evidence. */
  runners: string[];
  /** False when a runner began and did not finish. */
  complete: boolean;
  running: string[];
  exitCode: number | null;
  timedOut: boolean;
  /** Set when the build failed, so that no test ran. The exit code and the output are then the build's. */
  buildFailed: boolean;
  output: string;
  durationMs: number;
  /** Present if the run was asked to `measure`. */
  linesRun?: LinesRun;
}

const ORDER = ['passed', 'failed', 'unrun', 'skipped'];

/** Tests that share a name are numbered by outcome and not by position, so a new one does not rename the others. */
export function identify(reported: readonly ReportedTest[]): TestResult[] {
  const tests = reported.map((test) => ({ ...test, id: [test.file, test.name].filter(Boolean).join('::') }));
  const seen = new Map<string, number>();
  for (const test of tests.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))) {
    const count = (seen.get(test.id) ?? 0) + 1;
    seen.set(test.id, count);
    if (count > 1) test.id += ` (#${count})`;
  }
  return tests;
}

export function withStatus(tests: readonly TestResult[], ...statuses: TestResult['status'][]): TestResult[] {
  return tests.filter((test) => statuses.includes(test.status));
}

export function idsWith(run: Pick<SuiteRun, 'tests'>, ...statuses: TestResult['status'][]): Set<string> {
  return new Set(withStatus(run.tests, ...statuses).map((test) => test.id));
}

/** Whether the run ended in order with nothing failing. It says nothing of which tests ran. */
export function isGreen(run: SuiteRun): boolean {
  return run.exitCode === 0 && run.complete && withStatus(run.tests, 'failed', 'unrun').length === 0;
}

/** The files that hold these tests. Undefined unless there are some, and each names its file. */
export function filesOf(tests: readonly TestResult[]): string[] | undefined {
  const files = tests.flatMap(({ file }) => file ?? []);
  return files.length > 0 && files.length === tests.length ? [...new Set(files)] : undefined;
}

/** Whether the run reached every test, and ended as its results would have it. */
export function isWhole(run: SuiteRun): boolean {
  const endedInOrder = run.complete && !run.timedOut && !run.buildFailed;
  const exitIsExplained = run.exitCode === 0 || withStatus(run.tests, 'failed').length > 0;
  return endedInOrder && exitIsExplained && !run.tests.some((test) => test.broken);
}
