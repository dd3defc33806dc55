export type { TestResult } from '@signoff/ecosystems';
export { isGreen, type SuiteRun } from './results.js';
export type { RunOptions } from './run.js';
export { openSuite, type Suite, type SuiteOptions } from './suite.js';
