import { findRun, resumeJob } from '@signoff/runs';
import { type JobFlags, configOf, settingsFromFlags } from '../flags.js';
import { present } from './present.js';

export async function resume(id: string, flags: JobFlags & { message?: string }): Promise<number> {
  const overrides = { flags: await settingsFromFlags(flags), config: configOf(flags), message: flags.message };
  const run = await findRun(id, 'resume');
  return present(flags, (options) => resumeJob(run, overrides, options));
}
