import { buffer } from 'node:stream/consumers';
import { type HookAgentName, answerHook } from '@signoff/runs/hook';
import { EXIT } from '../process.js';
import { jsonLine, plain } from '../view/plain.js';

/** Answers an agent's event. It always exits with 0, since agents take 2 for a block and 1 for a hook to ignore. */
export async function hookEvent(agent: HookAgentName): Promise<never> {
  const input = await buffer(process.stdin);
  const { json, forUser } = await answerHook(agent, input, performance.timeOrigin);
  if (forUser) await new Promise((resolve) => process.stderr.write(`${plain(forUser)}\n`, resolve));
  await new Promise((resolve) => process.stdout.write(jsonLine(json), resolve));
  // Work that missed the deadline must not keep the agent waiting.
  process.exit(EXIT.ok);
}
