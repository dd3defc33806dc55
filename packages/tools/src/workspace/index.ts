export type * from './workspace.js';
export { isSharedSettings, isTestFile, isTestSupport } from './test-paths.js';
