import { homedir } from 'node:os';
import path from 'node:path';
import { signoffHome } from '@signoff/core/system';

export { signoffHome };

export function userSettingsFile(): string {
  const { SIGNOFF_HOME, XDG_CONFIG_HOME } = process.env;
  const folder = SIGNOFF_HOME || path.join(XDG_CONFIG_HOME || path.join(homedir(), '.config'), 'signoff');
  return path.resolve(folder, 'settings.json');
}

export const baselinesFolder = (): string => path.join(signoffHome(), 'baselines');
export const runsFolder = (): string => path.join(signoffHome(), 'runs');
export const runFolder = (runId: string): string => path.join(runsFolder(), runId);
export const snapshotsFolder = (runId: string): string => path.join(runFolder(runId), 'snapshots');
