import { existsSync } from 'node:fs';
import path from 'node:path';
import { preloadClient } from '@signoff/core';
import { existingFolder, loadSettings, runJob } from '@signoff/runs';
import type { TeamEvent } from '@signoff/supervisor';
import { INPUT_NAMES, JOBS, type JobInputs, type JobKind, inputsOf } from '@signoff/teams';
import { type JobFlags, configOf, settingsFromFlags } from '../flags.js';
import { present } from './present.js';
import { taskText } from './task-text.js';

type Flags = JobFlags & JobInputs & { taskFile?: string };

/** A path is taken from the repository's root, or else from the current folder, as a shell completes it. */
function fileIn(repo: string, file: string): string {
  return existsSync(path.resolve(repo, file)) || !existsSync(file) ? file : path.resolve(file);
}

/** A job has at most one argument. Its other inputs are flags of their own names. */
async function readInputs(kind: JobKind, argument: string | undefined, flags: Flags, repo: string): Promise<JobInputs> {
  const uses = JOBS[kind].inputs;
  const argumentName = INPUT_NAMES.find((name) => uses[name]?.usage.startsWith('-') === false);
  const inputs = inputsOf(argumentName ? { ...flags, [argumentName]: argument } : flags);
  if (uses.task?.required || inputs.task !== undefined || flags.taskFile !== undefined)
    inputs.task = await taskText(inputs.task, flags.taskFile);
  if (inputs.file !== undefined) inputs.file = fileIn(repo, inputs.file);
  inputs.attach &&= inputs.attach.map((file) => path.resolve(file));
  return inputs;
}

/** The command of every job in the table. */
export async function job(kind: JobKind, argument: string | undefined, flags: Flags): Promise<number> {
  const { onlyJudges, modelFree } = JOBS[kind];
  const given = await settingsFromFlags(flags);
  const repo = await existingFolder(path.resolve(flags.repo ?? '.'));
  const inputs = await readInputs(kind, argument, flags, repo);
  const config = configOf(flags);

  return present(kind, flags, async (options) => {
    const warn = (message: string): void => options.onEvent?.({ type: 'warning', message });
    const judging = onlyJudges ? { base: inputs.base, head: inputs.head, warn } : undefined;
    const settings = await loadSettings({ repo, config, flags: given, judging });
    const onEvent = (event: TeamEvent): void => {
      // Once the first check is under way, this process only waits for it.
      if (event.type === 'check_start' && event.baseline && !modelFree) setTimeout(preloadClient, 50).unref();
      options.onEvent?.(event);
    };
    return runJob({ kind, repo, ...inputs, settings, config }, { ...options, onEvent });
  });
}
