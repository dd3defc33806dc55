export { isWithin, removeFolder, writeAtomically } from './files/disk.js';
export * from './history/index.js';
export * from './mcp/index.js';
export * from './quality/index.js';
export * from './tests/index.js';
export * from './workspace/index.js';
