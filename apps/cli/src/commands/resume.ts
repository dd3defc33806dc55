import { findRun, resumeJob } from '@signoff/runs';
import { type JobFlags, configOf, settingsFromFlags } from '../flags.js';
import { present } from './present.js';

export async function resume(id: string, flags: JobFlags & { message?: string; approve?: boolean }): Promise<number> {
  const overrides = {
    flags: await settingsFromFlags(flags),
    config: configOf(flags),
    message: flags.message,
    approvePlan: flags.approve,
  };
  const run = await findRun(id, 'resume');
  return present(run.spec?.kind, flags, (options) => resumeJob(run, overrides, options));
}
