export * from './disk.js';
export * from './fetch.js';
export * from './file-names.js';
export * from './program.js';
export * from './shell.js';
export * from './text-file.js';
export * from './image.js';
