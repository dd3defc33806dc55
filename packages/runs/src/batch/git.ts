import { SetupError, oneLine, redactor } from '@signoff/core';
import { PROTOCOLS, type Remote } from './source.js';

const TIMEOUT_MS = 30 * 60_000;
/** What a hook or a wrapper may have left in the environment. The user's ssh, proxy and TLS variables stay. */
const OF_ANOTHER_REPOSITORY =
  /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|NAMESPACE|\w*OBJECT_DIRECTOR\w+|SHALLOW_FILE)$/;
const PASSIVE = ['core.hooksPath=/dev/null', 'core.fsmonitor=false', 'core.autocrlf=false', 'maintenance.auto=false'];
const HELPER = `!f() { printf 'username=%s\\npassword=%s\\n' "$SIGNOFF_GIT_USER" "$SIGNOFF_GIT_PASSWORD"; }; f`;

export type Git = (...args: string[]) => Promise<string>;

/**
 * Runs git in `folder`, with no terminal to prompt on. A login reaches it through the environment, for the remote's
 * host only, and the user's own helpers are set aside so that none stores it.
 */
export function gitIn(folder: string, { url, login }: Remote, signal: AbortSignal): Git {
  const helpers = login ? ['credential.helper=', `credential.${new URL(url).origin}.helper=${HELPER}`] : [];
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_ANOTHER_REPOSITORY.test(name))),
    GIT_TERMINAL_PROMPT: '0',
    GIT_LFS_SKIP_SMUDGE: '1',
    GIT_ALLOW_PROTOCOL: PROTOCOLS.join(':'),
    SIGNOFF_GIT_USER: login?.username,
    SIGNOFF_GIT_PASSWORD: login?.password,
  };
  const settings = [...PASSIVE, ...helpers].flatMap((setting) => ['-c', setting]);
  return async (...args) => {
    const { execa } = await import('execa');
    signal.throwIfAborted();
    const options = { cwd: folder, env, extendEnv: false, stdin: 'ignore', detached: true, reject: false } as const;
    const child = execa('git', [...settings, ...args], options);
    // The whole group: git leaves the network to a helper process, which would hold the pipes open.
    const kill = (): void => {
      try {
        process.kill(-child.pid!, 'SIGKILL');
      } catch {
        // It has ended already.
      }
    };
    const timer = setTimeout(kill, TIMEOUT_MS);
    signal.addEventListener('abort', kill);
    const { failed, stdout, stderr, signal: killedBy, code } = await child;
    signal.removeEventListener('abort', kill);
    clearTimeout(timer);
    signal.throwIfAborted();
    if (!failed) return stdout;
    if (code === 'ENOENT') throw new SetupError('Signoff needs git, which is not on PATH. Install git and try again.');
    const cause = killedBy ? 'git was killed, or took over 30 minutes' : redactor(Object.values({ ...login }))(stderr);
    throw new SetupError(`Cannot clone ${url}: ${oneLine(cause, 400)}`);
  };
}
