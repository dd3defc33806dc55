export { isGreen, type SuiteRun, type TestResult } from './results.js';
export { openSuite, type RunOptions, type Suite, type SuiteOptions } from './suite.js';
