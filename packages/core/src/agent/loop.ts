import { ModelError } from '../errors.js';
import type { Message, Model, ModelReply, ModelRequest } from '../models/model.js';
import type { Tool } from '../tools/tool.js';
import type { TurnContext, TurnOutcome } from '../work/member.js';
import { callModel } from './call-model.js';
import { History } from './history.js';
import { Toolbox } from './toolbox.js';

export interface Worker {
  model: Model;
  instructions: string;
  tools: readonly Tool[];
  maxSteps: number;
  temperature?: number;
  /** The tool that must end the turn. Without one, a reply that calls nothing does. */
  endsWith?: string;
}

/** How many replies in a row may be cut off, or lack the call that must end the turn. */
const MAX_UNUSABLE_REPLIES = 3;
const CUT_OFF = 'Your reply was cut off, so none of its calls was carried out. Go on in smaller steps.';

async function nextReply(
  model: Model,
  request: Omit<ModelRequest, 'messages'>,
  history: History,
  context: TurnContext,
): Promise<ModelReply> {
  for (;;) {
    try {
      return await callModel(model, { ...request, messages: history.messages }, context);
    } catch (error) {
      const cleared = error instanceof ModelError && error.kind === 'context_overflow' ? history.shrink() : 0;
      if (cleared === 0) throw error;
      context.emit({ type: 'context_trimmed', agent: context.agent, cleared });
    }
  }
}

/** The one agent loop: ask the model, carry out its calls, and repeat until the turn ends. */
export async function runTurn(worker: Worker, briefing: readonly string[], context: TurnContext): Promise<TurnOutcome> {
  const { model, maxSteps, temperature, endsWith } = worker;
  const instructions = context.redact(worker.instructions);
  const tools = await Promise.all(worker.tools.map((tool) => tool.spec()));
  const history = new History(briefing);
  const toolbox = new Toolbox(worker.tools, context);
  let summary = '';
  let unusableReplies = 0;
  const end = (outcome: TurnOutcome): TurnOutcome => ({
    ...outcome,
    summary: outcome.summary || summary,
    ...(toolbox.reports.length > 0 ? { reports: toolbox.reports } : {}),
  });

  for (let step = 1; step <= maxSteps; step += 1) {
    const forceTool = unusableReplies > 0 || step === maxSteps ? endsWith : undefined;
    const reply = await nextReply(model, { instructions, tools, temperature, forceTool }, history, context);
    if (reply.text.trim()) summary = reply.text;
    if (reply.finish === 'refused') return end({ ending: 'refused', summary });

    const cutOff = reply.finish === 'cut_off';
    const toolCalls = cutOff ? [] : reply.toolCalls;
    let answers: Message[];
    if (toolCalls.length > 0) {
      unusableReplies = 0;
      answers = await toolbox.run(toolCalls);
      if (toolbox.outcome) return end(toolbox.outcome);
    } else {
      if (!cutOff && !endsWith) return end({ ending: 'done', summary });
      unusableReplies += 1;
      if (unusableReplies === MAX_UNUSABLE_REPLIES) return end({ ending: cutOff ? 'cut_off' : 'no_verdict', summary });
      answers = [
        { role: 'user', content: `[signoff] ${cutOff ? CUT_OFF : `Only a call to ${endsWith} counts. Call it now.`}` },
      ];
    }
    if (maxSteps - step === 2) answers.at(-1)!.content += '\n[signoff] Two replies are left in this turn. Wrap up.';

    const content = reply.text || (toolCalls.length > 0 ? '' : '(no text)');
    const cleared = history.add([
      { role: 'assistant', content, toolCalls, echo: cutOff ? undefined : reply.echo },
      ...answers,
    ]);
    if (cleared > 0) context.emit({ type: 'context_trimmed', agent: context.agent, cleared });
  }
  return end({ ending: 'step_limit', summary });
}
