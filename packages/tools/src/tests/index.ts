export { isGreen, type SuiteRun, type TestResult } from './results.js';
export { openSuite, type RunOptions, type Suite, type SuiteOptions } from './suite.js';
export { testCheck } from './check.js';
export type { TestCheckOptions } from './judge/trial.js';
