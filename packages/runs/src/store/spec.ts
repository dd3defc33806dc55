import { type Journal, entriesOf, startOf } from '@signoff/supervisor';
import type { JobInputs, JobKind } from '@signoff/teams';
import { type Settings, pickSettings } from '../settings/schema.js';

/** A job as plain data: all that is needed to set it up again, in another process or on another machine. */
export interface JobSpec extends JobInputs {
  kind: JobKind;
  /** An absolute path. */
  repo: string;
  settings: Settings;
  /** The absolute path of the --config file. */
  config?: string;
  /** For lists and reports, in place of the job's own. */
  title?: string;
}

/** What is kept with a run. The journal has the task already, with its secrets hidden. */
export function storable(spec: JobSpec): JobSpec {
  return { ...spec, task: undefined, settings: pickSettings(spec.settings, ({ secret }) => !secret) };
}

/** The job of a run that the command made, with the settings that it last ran with. */
export function specOf(journal: Journal): JobSpec | undefined {
  const start = startOf(journal);
  const lastResume = entriesOf(journal, 'resume').findLast(({ meta }) => meta);
  const stored = (lastResume ?? start).meta as JobSpec | undefined;
  return stored && { ...stored, task: start.task };
}
