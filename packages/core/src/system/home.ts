import { homedir } from 'node:os';
import path from 'node:path';

/** Where run data lives: SIGNOFF_HOME, or the user's state folder. */
export function signoffHome(): string {
  const { SIGNOFF_HOME, XDG_STATE_HOME } = process.env;
  return path.resolve(SIGNOFF_HOME || path.join(XDG_STATE_HOME || path.join(homedir(), '.local', 'state'), 'signoff'));
}
