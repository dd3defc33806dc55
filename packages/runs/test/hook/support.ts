import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { type Files, repository } from '../../../../test/support/folder.js';
import { NODE } from '../../../../test/support/samples.js';
import { type HookAgentName, answerHook } from '../../src/hook/index.js';

export const BENT = NODE.tests.replace('5)', '-1)');

/** A repository with a home and a state folder of its own, and an agent's events for it. */
export function hooked(files: Files, agent: HookAgentName = 'claude') {
  const repo = repository(files);
  const home = path.join(repo.outside, 'home');
  fs.mkdirSync(home);
  vi.stubEnv('HOME', home);
  vi.stubEnv('SIGNOFF_HOME', path.join(repo.outside, 'state'));
  for (const name of ['CLAUDE_CONFIG_DIR', 'CODEX_HOME']) vi.stubEnv(name, undefined);
  onTestFinished(() => void vi.unstubAllEnvs());

  async function send(event: object, to = agent) {
    const input = JSON.stringify({ session_id: 's1', cwd: repo.root, ...event });
    return JSON.parse(JSON.stringify((await answerHook(to, Buffer.from(input))).json));
  }
  return {
    ...repo,
    home,
    send,
    start: (source = 'startup') => send({ hook_event_name: 'SessionStart', source }),
    prompt: () => send({ hook_event_name: 'UserPromptSubmit', prompt: 'Go on.' }),
    stop: (more = {}) => send({ hook_event_name: 'Stop', ...more }),
  };
}

/** A project whose test is a shell command, which is quick. It passes while `state.txt` says "good". */
export const quickProject = {
  'signoff.json': '{ "test": "grep -q good state.txt" }',
  'state.txt': 'good\n',
};
