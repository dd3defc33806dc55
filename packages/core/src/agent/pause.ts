// A turn pauses before a call that needs approval, and goes on later from the journal, perhaps in another process.
import type { TurnContext } from '../members/member.js';
import type { Message, ModelReply, ToolCall } from '../models/model.js';
import { mapStrings } from '../redact.js';
import type { Finding } from '../work/finding.js';
import type { TurnOutcome } from '../work/outcome.js';
import type { PendingCall } from '../work/person.js';
import type { Toolbox } from './toolbox.js';

/** How far the calls of one reply have got. Both lists are in the order of the calls. */
export interface CallProgress {
  /** Null for a call that has needed no approval so far. Empty unless the turn has paused. */
  requests: (PendingCall | null)[];
  results: Message[];
  /** The next call was begun and never reported back. */
  interrupted?: boolean;
}

/** All that the agent loop needs to go on with a turn. */
export interface PausedTurn {
  briefing: readonly string[];
  steps: Message[][];
  step: number;
  reply: ModelReply;
  progress: CallProgress;
  summary: string;
  reports: Finding[];
  /** How many of the user's messages the steps already hold. */
  guidanceSeen: number;
}

type Saved = { paused?: PausedTurn; callBegun?: true; callResult?: Message };

const DENIED = 'The user did not allow this call, so it was not carried out.';
const OUTDATED = 'Not carried out, as the user has answered since. Make this call again if it still fits.';
const INTERRUPTED = 'This call was interrupted, and may or may not have taken effect. Find out before you repeat it.';

async function save(saved: Saved, { log, redact }: TurnContext): Promise<void> {
  await log?.save(mapStrings(saved, redact));
}

export async function pauseTurn(paused: PausedTurn, context: TurnContext): Promise<TurnOutcome> {
  await save({ paused }, context);
  const pending = paused.progress.requests
    .filter((request) => request !== null)
    .filter(({ id }) => !context.answers?.approved.has(id));
  return { ending: 'paused', summary: paused.summary, pending };
}

/** The turn as it last paused, with the calls that were carried out since. */
export function pausedTurnOf({ log }: TurnContext): PausedTurn | undefined {
  let turn: PausedTurn | undefined;
  for (const { paused, callBegun, callResult } of structuredClone(log?.thisTurn ?? []) as Saved[]) {
    turn = paused ?? turn;
    if (!turn) continue;
    turn.progress.interrupted = callBegun;
    if (callResult) turn.progress.results.push(callResult);
  }
  return turn;
}

/**
 * Carries out a new reply's calls, up to the first that needs approval. That is judged just before a call would run,
 * since the calls before it may change the answer.
 */
export async function beginCalls(calls: readonly ToolCall[], toolbox: Toolbox): Promise<CallProgress> {
  const results: Message[] = [];
  for (const [index, call] of calls.entries()) {
    if (!toolbox.mayNeedApproval(call)) continue;
    results.push(...(await toolbox.run(calls.slice(results.length, index))));
    if (toolbox.outcome) return { requests: [], results };
    const request = await toolbox.approvalRequest(call);
    if (!request) continue;
    const later = await Promise.all(calls.slice(index + 1).map((next) => toolbox.approvalRequest(next)));
    return { requests: [...results.map(() => null), request, ...later], results };
  }
  return { requests: [], results: [...results, ...(await toolbox.run(calls.slice(results.length)))] };
}

/** Whether the user has said something other than yes, which the model has not heard yet. */
function hasNews({ progress, guidanceSeen }: PausedTurn, { answers }: TurnContext): boolean {
  const wasDenied = progress.requests.some((request) => request && answers?.approved.get(request.id) === false);
  return wasDenied || (answers?.guidance.length ?? 0) > guidanceSeen;
}

/** Goes on as far as the answers reach. Each call is saved before and after it runs, so that none runs twice. */
export async function continueCalls(paused: PausedTurn, toolbox: Toolbox, context: TurnContext): Promise<CallProgress> {
  const { reply, progress } = paused;
  const requests = [...progress.requests];
  const results = [...progress.results];

  /** Undefined while the call waits for the user. */
  async function answer(call: ToolCall, index: number): Promise<Message | undefined> {
    if (progress.interrupted && index === progress.results.length) return toolbox.refuse(call, INTERRUPTED);
    // A result or a hand-off would end the turn on what the model had expected to happen.
    const isTeamTool = context.tools?.some(({ name }) => name === call.name);
    if (isTeamTool && hasNews(paused, context)) return toolbox.refuse(call, OUTDATED);

    requests[index] ??= await toolbox.approvalRequest(call);
    const request = requests[index];
    const approved = request ? context.answers?.approved.get(request.id) : true;
    if (approved === undefined) return undefined;
    if (!approved) return toolbox.refuse(call, DENIED);
    await save({ callBegun: true }, context);
    return (await toolbox.run([call]))[0];
  }

  for (const call of reply.toolCalls.slice(results.length)) {
    const result = toolbox.outcome ? undefined : await answer(call, results.length);
    if (!result) break;
    await save({ callResult: result }, context);
    results.push(result);
  }
  return { requests, results };
}
