export { present } from './present.js';
export { runAndExit } from './process.js';
