/** A test that a reviewer has written. It only ever exists in throwaway copies. */
export interface TestFile {
  path: string;
  content: string;
}

export interface TrialResult {
  /** `failed`: the file loaded, and a test in it failed. `no_result`: it did not load, was not run or did not end. */
  status: 'passed' | 'failed' | 'no_result';
  /** The failure, or why there is no result. */
  details: string;
}

export interface TrialOptions {
  /** The revision under review, or the base. */
  source: 'new' | 'old';
  /** For a test that was tried before, whose path another revision may use. Otherwise a used path is an error. */
  again?: boolean;
}

export type TryTest = (file: TestFile, options: TrialOptions) => Promise<TrialResult>;
