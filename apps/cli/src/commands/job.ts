import { existsSync } from 'node:fs';
import path from 'node:path';
import { preloadClient } from '@signoff/core';
import type { TeamEvent } from '@signoff/supervisor';
import { existingFolder, loadSettings, runJob, type JobSpec } from '@signoff/runs';
import type { Command } from 'commander';
import { configOf, settingsFromFlags } from '../flag-settings.js';
import type { JobFlags } from '../flags.js';
import { present } from '../present.js';
import { taskText } from '../task-text.js';

type Flags = JobFlags & Pick<JobSpec, 'language' | 'base'> & { taskFile?: string };

/** A path is taken from the repository's root, or else from the current folder, as a shell completes it. */
function fileIn(repo: string, file: string): string {
  return existsSync(path.resolve(repo, file)) || !existsSync(file) ? file : path.resolve(file);
}

/** run, fix, gen-tests, build, verify and review. Commander passes the command last. */
export async function job(...args: unknown[]): Promise<number> {
  const command = args.at(-1) as Command;
  const kind = command.name() as JobSpec['kind'];
  const flags = command.opts<Flags>();
  const [argument] = command.args;
  const { language, base } = flags;
  const given = await settingsFromFlags(flags);
  const repo = await existingFolder(path.resolve(flags.repo ?? '.'));
  const task = kind === 'run' || kind === 'build' ? await taskText(argument, flags.taskFile) : undefined;
  const file = kind === 'gen-tests' ? fileIn(repo, argument!) : undefined;
  const config = configOf(flags);

  return present(flags, async (options) => {
    const warn = (message: string): void => options.onEvent?.({ type: 'warning', message });
    const judging = kind === 'verify' || kind === 'review' ? { base, warn } : undefined;
    const settings = await loadSettings({ repo, config, flags: given, judging });
    const onEvent = (event: TeamEvent): void => {
      // Once the first check is under way, this process only waits for it.
      if (event.type === 'check_start' && event.baseline && kind !== 'verify') setTimeout(preloadClient, 50).unref();
      options.onEvent?.(event);
    };
    return runJob({ kind, repo, task, file, language, base, settings, config }, { ...options, onEvent });
  });
}
