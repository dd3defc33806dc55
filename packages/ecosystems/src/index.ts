export type * from './contracts/ecosystem.js';
export type * from './contracts/project.js';
export type * from './contracts/results.js';
export * from './ecosystems.js';
export * from './path-kinds.js';
export * from './test-paths.js';
export type * from './contracts/syntax.js';
export * from './parse.js';
export * from './syntax/nodes.js';
