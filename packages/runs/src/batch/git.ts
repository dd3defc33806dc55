import { SetupError, oneLine, redactor } from '@signoff/core';
import { requireGit, tryGit } from '@signoff/workspace';
import { PROTOCOLS, type Remote } from './source.js';

const TIMEOUT_MINUTES = 30;
const SETTINGS = ['core.autocrlf=false', 'maintenance.auto=false'];
const HELPER = `!f() { printf 'username=%s\\npassword=%s\\n' "$SIGNOFF_GIT_USER" "$SIGNOFF_GIT_PASSWORD"; }; f`;

export type Git = (...args: string[]) => Promise<string>;

/**
 * Runs git in `folder`, for a clone of `remote`. A login reaches it through the environment, for the remote's host
 * only, and the user's own helpers are set aside so that none stores it.
 */
export function gitIn(folder: string, { url, login }: Remote, signal: AbortSignal): Git {
  requireGit();
  const helpers = login ? ['credential.helper=', `credential.${new URL(url).origin}.helper=${HELPER}`] : [];
  const env = {
    GIT_LFS_SKIP_SMUDGE: '1',
    GIT_ALLOW_PROTOCOL: PROTOCOLS.join(':'),
    SIGNOFF_GIT_USER: login?.username,
    SIGNOFF_GIT_PASSWORD: login?.password,
  };
  const options = {
    cwd: folder,
    env,
    settings: [...SETTINGS, ...helpers],
    timeoutMs: TIMEOUT_MINUTES * 60_000,
    signal,
  };
  return async (...args) => {
    const { exitCode, stdout, stderr } = await tryGit(args, options);
    if (exitCode === 0) return stdout.toString().trimEnd();
    const killed = `git was killed, or took over ${TIMEOUT_MINUTES} minutes`;
    const cause = exitCode === undefined ? killed : redactor(Object.values({ ...login }))(stderr);
    throw new SetupError(`Cannot clone ${url}: ${oneLine(cause, 400)}`);
  };
}
