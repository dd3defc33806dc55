import { type Journal, entriesOf, startOf } from '@signoff/supervisor';
import type { Settings } from '../settings/schema.js';

export const JOB_KINDS = ['run', 'fix', 'gen-tests', 'build', 'verify', 'review'] as const;

/** A job as plain data: all that is needed to set it up again, in another process or on another machine. */
export interface JobSpec {
  kind: (typeof JOB_KINDS)[number];
  /** An absolute path. */
  repo: string;
  /** The task of `run`, or the requirement of `build`. */
  task?: string;
  file?: string;
  language?: 'python' | 'typescript';
  base?: string;
  settings: Settings;
  /** The absolute path of the --config file. */
  config?: string;
}

/** Providers' headers and MCP servers' environments can hold keys, so they are read from their files each time. */
export function storable({ settings, task: _inTheJournal, ...spec }: JobSpec): JobSpec {
  const { providers: _providers, mcpServers: _servers, $schema: _schema, ...rest } = settings;
  return { ...spec, settings: rest };
}

/** The job of a run that the command made, with the settings that it last ran with. */
export function specOf(journal: Journal): JobSpec | undefined {
  const start = startOf(journal);
  const stored = (entriesOf(journal, 'resume').findLast(({ meta }) => meta) ?? start).meta as JobSpec | undefined;
  return stored && { ...stored, task: start.task };
}
