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
  /** Null for a call that needs no approval. */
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

/** Carries out a new reply's calls, up to the first that needs approval. */
export async function beginCalls(calls: readonly ToolCall[], toolbox: Toolbox): Promise<CallProgress> {
  const requests = await Promise.all(calls.map((call) => toolbox.approvalRequest(call)));
  const first = requests.findIndex((request) => request !== null);
  return { requests, results: await toolbox.run(first < 0 ? calls : calls.slice(0, first)) };
}

/** Goes on as far as the answers reach. Each call is saved before and after it runs, so that none runs twice. */
export async function continueCalls(
  { reply, progress }: PausedTurn,
  toolbox: Toolbox,
  context: TurnContext,
): Promise<CallProgress> {
  const { requests } = progress;
  const results = [...progress.results];
  for (const call of reply.toolCalls.slice(results.length)) {
    const request = requests[results.length];
    const approved = request ? context.answers?.approved.get(request.id) : true;
    if (approved === undefined || toolbox.outcome) break;

    let result: Message;
    if (!approved) result = toolbox.refuse(call, DENIED);
    else if (progress.interrupted && results.length === progress.results.length) {
      result = toolbox.refuse(call, INTERRUPTED);
    } else {
      await save({ callBegun: true }, context);
      [result] = (await toolbox.run([call])) as [Message];
    }
    await save({ callResult: result }, context);
    results.push(result);
  }
  return { requests, results };
}
