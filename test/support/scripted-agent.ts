import fs from 'node:fs';
import path from 'node:path';
import { folder } from './folder.js';

export type AgentStep =
  /** A shell command, run at once or only with permission. */
  | { sh: string }
  | { ask: string }
  /** The model's words, or the program's own, which have no message id. */
  | { say: string }
  | { notice: string }
  /** The running total, in dollars. */
  | { cost: number }
  /** A request that the protocol does not have. */
  | { request: string }
  /** A raw line on stdout. */
  | { print: string }
  | { hang: true }
  /** Its last words on stderr. */
  | { crash: string };

/** A real process that speaks the Agent Client Protocol, and plays one list of steps for each prompt. */
export function scriptedAgent(turns: AgentStep[][], { needsLogin = false } = {}) {
  const { at, read } = folder({ 'plan.json': JSON.stringify({ turns, needsLogin }), log: '' });
  const words = [process.execPath, path.join(import.meta.dirname, 'acp-agent.mjs'), at('plan.json'), at('log')];
  const received = () =>
    read('log')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return {
    agent: `acp:${words.map((word) => `'${word}'`).join(' ')}`,
    received,
    prompts: () => received().flatMap(({ params }) => params?.prompt?.[0].text ?? []),
    pids: () => [...new Set<number>(received().map(({ pid }) => pid))],
  };
}

/** A process that has ended, and that nobody has waited for, does not count. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
