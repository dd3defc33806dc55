#!/usr/bin/env node
import { runAndExit } from './process.js';
import { createProgram } from './program.js';

await runAndExit(async () => {
  await createProgram().parseAsync();
  return Number(process.exitCode ?? 0);
});
