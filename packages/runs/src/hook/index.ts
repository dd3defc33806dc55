// The entry for an agent's events. An unchanged tree has to be answered at once, so this imports nothing heavy.
import { setTimeout as sleep } from 'node:timers/promises';
import { AGENT_VARIABLE, isInside } from '@signoff/core/system';
import { signoffHome } from '../home.js';
import { installedTimeoutsMs, projectAround } from './agent-settings.js';
import { HOOK_AGENTS, type HookAgentName, type HookOutcome } from './agents.js';
import { withConversation } from './conversation.js';
import { type HookEvent, parseEvent } from './event.js';
import { respond } from './respond.js';

export { HOOK_AGENTS, type HookAgentName, isHookAgent } from './agents.js';

/** Of the agent's time limit: when the checks are stopped, and when the answer is given whatever is still going on. */
const CHECKS_SHARE = 0.8;
const ANSWER_SHARE = 0.9;

export interface HookAnswer {
  /** For the agent, in its own format. */
  json: object;
  forUser: string | undefined;
}

async function outcomeOf(agent: HookAgentName, event: HookEvent, sentAt: number): Promise<HookOutcome> {
  const projects = event.folders.flatMap((folder) => projectAround(folder, agent) ?? []);
  // The agent is the coder of a run, which does its own checks.
  if (process.env[AGENT_VARIABLE] || projects.some(({ root }) => isInside(signoffHome(), root))) return {};
  const roots = [...projects.flatMap(({ root, top }) => [root, top]), ...event.folders];
  const isBorrowed = agent === 'claude' && event.cursorId !== undefined;
  if (isBorrowed && installedTimeoutsMs('cursor', event.moment, roots).length > 0) return {};

  const installed = installedTimeoutsMs(agent, event.moment, roots);
  const limitMs = installed.length > 0 ? Math.min(...installed) : HOOK_AGENTS[agent].defaultTimeoutMs;
  const msUntil = (share: number): number => Math.max(0, Math.min(2 ** 31 - 1, sentAt + share * limitMs - Date.now()));
  const signal = AbortSignal.timeout(Math.floor(msUntil(CHECKS_SHARE)));
  const tooLate = sleep(msUntil(ANSWER_SHARE), undefined, { ref: false }).then(() => {
    throw new Error(`It did not finish in the ${limitMs / 1000} s that the agent allows. Raise the hook's "timeout".`);
  });
  const answer = withConversation(event.conversation, (conversation) =>
    respond({ agent, event, projects, conversation, signal, sentAt }),
  );
  return Promise.race([answer, tooLate]);
}

function answerOf(agent: HookAgentName, outcome: HookOutcome, event?: HookEvent): HookAnswer {
  return { json: HOOK_AGENTS[agent].answer(outcome, event?.moment), forUser: outcome.forUser };
}

/** Lets the agent go on, and tells the user why. */
export function answerToFault(agent: HookAgentName, error: unknown, event?: HookEvent): HookAnswer {
  const effect = event && event.moment !== 'stop' ? 'the hook failed' : 'NOT signed off, as the hook failed';
  const cause = error instanceof Error ? error.message : String(error);
  return answerOf(agent, { forUser: `Signoff: ${effect}. ${cause}` }, event);
}

/** Answers one event. It never rejects, and whatever goes wrong, it does not block the agent. */
export async function answerHook(agent: HookAgentName, input: Buffer, sentAt = Date.now()): Promise<HookAnswer> {
  let event: HookEvent | undefined;
  try {
    event = parseEvent(input);
    return answerOf(agent, event ? await outcomeOf(agent, event, sentAt) : {}, event);
  } catch (error) {
    return answerToFault(agent, error, event);
  }
}
