export * from './disk.js';
export * from './file-names.js';
export * from './program.js';
export * from './shell.js';
export * from './text-file.js';

// Earlier names, until their last user has moved.
export {
  errorCode as codeOf,
  isInside as isWithin,
  listFolder as entriesOf,
  makeParentFolders as makeParents,
} from './disk.js';
export { fileNameFromBytes as nameFrom, fileNameToBytes as bytesOf, fsPath as onDisk } from './file-names.js';
export { shellQuote as quote } from './shell.js';
export {
  decodeTextFile as decode,
  encodeTextFile as encode,
  splitLines as linesOf,
  usualLineEnding as usualEnding,
} from './text-file.js';
