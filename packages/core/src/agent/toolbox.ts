import { messageOf } from '../errors.js';
import type { Image, Message, ToolCall } from '../models/model.js';
import { asText, clip, oneLine } from '../text.js';
import type { Tool, ToolContext } from '../tools/tool.js';
import { traced } from '../tracing.js';
import type { Finding } from '../work/finding.js';
import type { TurnContext } from '../members/member.js';
import type { TurnOutcome } from '../work/outcome.js';
import type { PendingCall } from '../work/person.js';
import { REPEAT_LIMIT, Repeats } from './repeats.js';

const MAX_RESULT_LENGTH = 60_000;

function parseArguments({ name, arguments: text }: ToolCall): unknown {
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch (error) {
    throw new Error(`The arguments are not valid JSON (${messageOf(error)}). Call ${name} again with one JSON object.`);
  }
}

/** Carries out the calls of one turn. Every call gets a result that the model can act on. */
export class Toolbox {
  /** Set once a call has ended the turn. */
  outcome: TurnOutcome | undefined;
  readonly reports: Finding[] = [];
  readonly #tools: Map<string, Tool>;
  readonly #turn: TurnContext;
  readonly #toolContext: ToolContext;
  readonly #repeats = new Repeats();

  constructor(tools: readonly Tool[], turn: TurnContext) {
    this.#tools = new Map(tools.map((tool) => [tool.name, tool]));
    this.#turn = turn;
    const { agent, signal, ask, context, startRevision } = turn;
    this.#toolContext = {
      agent,
      signal,
      ask,
      context,
      startRevision,
      emit: (notice) => turn.emit({ ...notice, agent }),
      report: (finding) => void this.reports.push(finding),
      endTurn: (outcome) => {
        // Of two verdicts in one reply, a rejection wins.
        if (!this.outcome || this.outcome.verdict?.approved) this.outcome = outcome;
      },
    };
  }

  /** Neighbouring reads run together. Anything else runs alone, in the order asked. */
  async run(calls: readonly ToolCall[]): Promise<Message[]> {
    const results: Promise<Message>[] = [];
    for (const call of calls) {
      const alone = this.#writes(call);
      if (alone) await Promise.all(results);
      if (alone && this.outcome) break;
      results.push(this.#answer(call));
      if (alone) await Promise.all(results);
    }
    return Promise.all(results);
  }

  mayNeedApproval(call: ToolCall): boolean {
    return this.#tools.get(call.name)?.needsApproval !== undefined;
  }

  /** Null if the call may go ahead. Its id is new, so that an earlier approval never covers it. */
  async approvalRequest(call: ToolCall): Promise<PendingCall | null> {
    const tool = this.#tools.get(call.name);
    if (!tool?.needsApproval) return null;
    let input: unknown;
    try {
      input = parseArguments(call);
    } catch {
      return null; // The call itself fails on this.
    }
    // A test that throws has not cleared the call.
    const needed = await tool.needsApproval(input, this.#toolContext).catch(() => true);
    return needed ? { id: crypto.randomUUID(), tool: tool.name, input } : null;
  }

  /** Answers a call without carrying it out. */
  refuse(call: ToolCall, reason: string): Message {
    const { agent, emit, redact } = this.#turn;
    const about = { agent, id: call.id, tool: call.name, arguments: redact(call.arguments) };
    emit({ type: 'tool_call', ...about });
    emit({ type: 'tool_result', ...about, ok: false, result: reason });
    return { role: 'tool', callId: call.id, content: reason };
  }

  #writes(call: ToolCall): boolean {
    return (this.#tools.get(call.name)?.effect ?? 'read') !== 'read';
  }

  async #answer(call: ToolCall): Promise<Message> {
    const { agent, signal, emit, redact, writing } = this.#turn;
    signal.throwIfAborted();
    const about = { agent, id: call.id, tool: call.name, arguments: redact(call.arguments) };
    emit({ type: 'tool_call', ...about });
    const count = this.#repeats.count(call);
    const images: Image[] = [];
    const toolContext = { ...this.#toolContext, attach: (image: Image) => void images.push(image) };
    const attempt = (): Promise<{ ok: boolean; text: string }> =>
      this.#invoke(call, count, toolContext).then(
        (text) => ({ ok: true, text }),
        (error: unknown) => ({ ok: false, text: `Error: ${messageOf(error)}` }),
      );
    const tool = this.#tools.get(call.name);
    const knownTo = tool?.tracked ? tool.subject : undefined;
    const { ok, text } = await (writing && this.#writes(call) ? writing(attempt, knownTo) : attempt());
    signal.throwIfAborted();
    const result = clip(redact(text), MAX_RESULT_LENGTH) || '(no output)';
    emit({ type: 'tool_result', ...about, ok, result });
    if (ok && this.#writes(call)) this.#repeats.wrote(call);
    const repeats = this.#repeats.answered(call, result);
    const hint = `\n[signoff] You have made this same call ${repeats} times, with the same result. At ${REPEAT_LIMIT} your turn ends: try another way.`;
    return {
      role: 'tool',
      callId: call.id,
      content: repeats > 2 ? result + hint : result,
      ...(images.length > 0 && { images }),
    };
  }

  async #invoke(call: ToolCall, count: number, toolContext: ToolContext): Promise<string> {
    if (count >= REPEAT_LIMIT) {
      this.outcome ??= { ending: 'repeating', summary: '' };
      throw new Error(`Not carried out: this same call came ${count} times.`);
    }
    const tool = this.#tools.get(call.name);
    if (!tool) {
      const names = [...this.#tools.keys()].join(', ') || 'none';
      throw new Error(`There is no tool "${oneLine(call.name, 80)}". Your tools: ${names}.`);
    }
    const input = parseArguments(call);
    const attributes = { 'gen_ai.tool.name': tool.name, 'gen_ai.tool.call.id': call.id };
    const result: unknown = await traced('execute_tool', tool.name, attributes, () => tool.call(input, toolContext));
    // A tool written in plain JavaScript may return anything.
    return asText(result);
  }
}
