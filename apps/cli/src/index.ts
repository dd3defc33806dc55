// What the demo borrows, so that it looks and behaves like the command.
export { present } from './commands/present.js';
export { type JobFlags, addSettingFlags, settingsFromFlags } from './flags.js';
export { runAndExit } from './process.js';
export { plain } from './view/index.js';
