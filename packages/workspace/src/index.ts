export * from './files/outline.js';
export * from './files/scratch.js';
export * from './files/secret-files.js';
export { git, requireGit, tryGit, type GitOptions } from './git/git.js';
export * from './git/history.js';
export * from './workspace/local-workspace.js';
export * from './workspace/open-workspace.js';
export * from './workspace/scope.js';
export type * from './workspace/workspace.js';
