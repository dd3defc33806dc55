#!/usr/bin/env node
import { isatty } from 'node:tty';
import { isHookAgent } from '@signoff/runs/hook';
import { runAndExit } from './process.js';

const [command, agent, ...others] = process.argv.slice(2);
const isFromPerson = isatty(0) || others.includes('--help') || others.includes('-h');

// An agent waits for its hook at every prompt and every stop, so that is answered without loading the rest.
if (command === 'hook' && isHookAgent(agent) && !isFromPerson) {
  const { hookEvent } = await import('./commands/hook-event.js');
  await hookEvent(agent);
} else {
  await runAndExit(async () => {
    const { createProgram } = await import('./program.js');
    await createProgram().parseAsync();
    return Number(process.exitCode ?? 0);
  });
}
