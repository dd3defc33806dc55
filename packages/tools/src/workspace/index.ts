export { codingTools, readTools } from '../agent-tools/tool-sets.js';
export { openWorkspace } from './open-workspace.js';
export { takeBack, withinScope } from './scope.js';
export type * from './workspace.js';
export { isSharedSettings, isTestFile, isTestSupport } from './test-paths.js';
