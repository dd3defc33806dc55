export { outline } from './files/outline.js';
export { withScratch } from './files/scratch.js';
export { isSecret, readSecretFile } from './files/secret-files.js';
export { git, requireGit, tryGit } from './git/git.js';
export { committedFile, forkPoint } from './git/history.js';
export { LocalWorkspace, local } from './local-workspace.js';
export { openWorkspace } from './open-workspace.js';
export { withinScope } from './scope.js';
export type * from './workspace.js';
