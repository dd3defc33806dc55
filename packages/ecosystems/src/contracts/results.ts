export interface TestResult {
  /** `file::name`, unique in a run. Tests that share both are numbered. */
  id: string;
  /** Absent where the runner's report names none. */
  file?: string;
  name: string;
  /** `skipped` covers expected failures and to-dos. `unrun` was found, but the run ended before its result. */
  status: 'passed' | 'failed' | 'skipped' | 'unrun';
  message?: string;
  /** Marks a failure that is no test of its own, such as a file that does not load. */
  broken?: boolean;
  /** The file whose code skipped the test while it ran. */
  skippedIn?: string;
}

export type ReportedTest = Omit<TestResult, 'id'>;

/** What one runner process reported. */
export interface Report {
  tests: ReportedTest[];
  /** False when the runner was cut short. */
  complete: boolean;
  /** What had begun and not ended by then. */
  running?: string[];
}
