// What the demo borrows, so that it looks and behaves like the command.
export { settingsFromFlags } from './flag-settings.js';
export { type JobFlags, modelFlags } from './flags.js';
export { present } from './present.js';
export { runAndExit } from './process.js';
export { plain } from './view/index.js';
