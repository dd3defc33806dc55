import { buffer } from 'node:stream/consumers';
import { type HookAgentName, answerHook, answerToFault } from '@signoff/runs/hook';
import { EXIT } from '../process.js';
import { jsonLine, plain } from '../view/plain.js';

/** Answers an agent's event. It always exits with 0, since agents take 2 for a block and 1 for a hook to ignore. */
export async function hookEvent(agent: HookAgentName): Promise<never> {
  const crash = new Promise<never>((_, reject) => process.on('uncaughtException', reject));
  const answer = buffer(process.stdin).then((input) => answerHook(agent, input, performance.timeOrigin));
  const { json, forUser } = await Promise.race([answer, crash]).catch((error: unknown) => answerToFault(agent, error));
  if (forUser) await new Promise((resolve) => process.stderr.write(`${plain(forUser)}\n`, resolve));
  await new Promise((resolve) => process.stdout.write(jsonLine(json), resolve));
  // Work that missed the deadline must not keep the agent waiting.
  process.exit(EXIT.ok);
}
