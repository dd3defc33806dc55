#!/usr/bin/env node
import { runAndExit } from './process.js';
import { createProgram } from './program.js';

await runAndExit(async () => {
  let code = 0;
  await createProgram((exitCode) => (code = exitCode)).parseAsync();
  return code;
});
