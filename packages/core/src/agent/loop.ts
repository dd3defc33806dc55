import { ModelError, SetupError } from '../errors.js';
import type { Message, Model, ModelReply, ModelRequest } from '../models/model.js';
import { hasCallMarkup } from '../providers/wire/text-calls.js';
import type { Tool } from '../tools/tool.js';
import type { TurnContext } from '../members/member.js';
import type { TurnOutcome } from '../work/outcome.js';
import { callModel } from './call-model.js';
import { GUIDANCE_LABEL, History } from './history.js';
import { beginCalls, continueCalls, pauseTurn, pausedTurnOf } from './pause.js';
import { Toolbox } from './toolbox.js';

export interface Worker {
  model: Model;
  instructions: string;
  tools: readonly Tool[];
  maxSteps: number;
  temperature?: number;
  historyTokens?: number;
  /** The tool that must end the turn. Without one, a reply that calls nothing does. */
  endsWith?: string;
  /** Its work is to change the subject, so it is asked once more if it ends while the run has no change. */
  mustChange?: boolean;
}

/** How many replies in a row may be cut off, be empty or garbled, or lack the call that must end the turn. */
const MAX_UNUSABLE_REPLIES = 3;
const CUT_OFF = 'Your reply was cut off, so none of its calls was carried out. Go on in smaller steps.';
const EMPTY = 'Your reply was empty. Go on with a tool call or, if the work is done, say what you did.';
const NO_CHANGE =
  'No file has changed, so the task is not done. Text in a reply changes nothing: make the change with a tool call.';
const GARBLED =
  'Your tool call arrived as text and was not carried out. Make it again, as a real call to one of your tools.';

/** What to tell the model of a reply with no call to carry out, and how the turn ends if it goes on like that. */
function objectionTo(
  { finish, text }: ModelReply,
  { tools, endsWith }: Pick<Worker, 'tools' | 'endsWith'>,
): { message: string; ending: TurnOutcome['ending'] } | undefined {
  if (finish === 'cut_off') return { message: CUT_OFF, ending: 'cut_off' };
  if (endsWith) return { message: `Only a call to ${endsWith} counts. Call it now.`, ending: 'no_verdict' };
  if (!text.trim()) return { message: EMPTY, ending: 'no_answer' };
  return tools.length > 0 && hasCallMarkup(text) ? { message: GARBLED, ending: 'no_answer' } : undefined;
}

async function nextReply(
  model: Model,
  request: Omit<ModelRequest, 'messages'>,
  history: History,
  context: TurnContext,
): Promise<ModelReply> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      const reply = await callModel(model, { ...request, messages: history.messages }, context);
      history.window = reply.contextWindow;
      return reply;
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const isTooLong = error.kind === 'context_overflow' || (error.mayBeOverflow && attempt === 1);
      const cleared = isTooLong ? history.shrink() : 0;
      if (cleared === 0) throw error;
      context.emit({ type: 'context_trimmed', agent: context.agent, cleared });
    }
  }
}

const guidanceMessage = (text: string): Message => ({ role: 'user', content: `${GUIDANCE_LABEL}\n${text}` });

/** The conversation so far, then the briefing. The task's images go with its first message. */
function openingMessages(briefing: readonly string[], { conversation = [], images }: TurnContext): Message[] {
  const briefed = briefing.map((content, index): Message => {
    return index === 0 && images?.length ? { role: 'user', content, images } : { role: 'user', content };
  });
  return [...conversation, ...briefed];
}

function withTeamTools(own: readonly Tool[], { agent, tools = [] }: TurnContext): Tool[] {
  const taken = tools.find(({ name }) => own.some((tool) => tool.name === name));
  if (taken) throw new SetupError(`The team gives ${agent} a tool named ${taken.name}. Rename the agent's own.`);
  return [...own, ...tools];
}

/** The one agent loop: ask the model, carry out its calls, and repeat until the turn ends. */
export async function runTurn(worker: Worker, given: readonly string[], context: TurnContext): Promise<TurnOutcome> {
  const { model, maxSteps, temperature, endsWith = context.endsWith } = worker;
  const verdictTool = context.tryTest ? undefined : worker.endsWith;
  const instructions = context.redact(worker.instructions);
  const allTools = withTeamTools(worker.tools, context);
  const tools = await Promise.all(allTools.map((tool) => tool.spec()));
  const paused = pausedTurnOf(context);
  const briefing = paused?.briefing ?? given;
  const history = new History(openingMessages(briefing, context), paused?.steps, worker.historyTokens);
  const toolbox = new Toolbox(allTools, context);
  toolbox.reports.push(...(paused?.reports ?? []));
  let guidanceSeen = paused?.guidanceSeen ?? 0;
  let summary = paused?.summary ?? '';
  let unusableReplies = 0;
  let toldOfNoChange = false;
  const lacksChange = async (): Promise<boolean> =>
    worker.mustChange === true && (await context.hasChanged?.()) === false;
  // At the last step no model would read it, so it is left for the next turn.
  const newGuidance = (step: number): Message[] =>
    step < maxSteps ? (context.takeGuidance?.() ?? []).map(guidanceMessage) : [];
  const end = (outcome: TurnOutcome): TurnOutcome => ({
    ...outcome,
    summary: outcome.summary || summary,
    ...(toolbox.reports.length > 0 ? { reports: toolbox.reports } : {}),
  });

  for (let step = paused?.step ?? 1; step <= maxSteps; step += 1) {
    const resumed = step === paused?.step ? paused : undefined;
    const forceTool = unusableReplies > 0 || step === maxSteps ? endsWith : undefined;
    const needsCall = endsWith !== undefined || (toldOfNoChange && (await lacksChange()));
    const reply =
      resumed?.reply ??
      (await nextReply(
        model,
        { instructions, tools, temperature, forceTool, needsCall, verdictTool },
        history,
        context,
      ));
    if (reply.text.trim() && !hasCallMarkup(reply.text)) summary = reply.text;
    if (reply.finish === 'refused') return end({ ending: 'refused', summary });

    const cutOff = reply.finish === 'cut_off';
    const toolCalls = cutOff ? [] : reply.toolCalls;
    const objection = objectionTo(reply, { tools: allTools, endsWith });
    let answers: Message[];
    if (toolCalls.length > 0) {
      unusableReplies = 0;
      const progress = await (resumed ? continueCalls(resumed, toolbox, context) : beginCalls(toolCalls, toolbox));
      if (toolbox.outcome) return end(toolbox.outcome);
      if (progress.results.length < toolCalls.length) {
        const { reports } = toolbox;
        return pauseTurn(
          { briefing, steps: history.steps, step, reply, progress, summary, reports, guidanceSeen },
          context,
        );
      }
      const guidance = context.answers?.guidance.slice(guidanceSeen) ?? [];
      guidanceSeen += guidance.length;
      answers = [...progress.results, ...guidance.map(guidanceMessage), ...newGuidance(step)];
    } else if (objection) {
      unusableReplies += 1;
      if (unusableReplies === MAX_UNUSABLE_REPLIES) return end({ ending: objection.ending, summary });
      answers = [{ role: 'user', content: `[signoff] ${objection.message}` }];
    } else if (!toldOfNoChange && step < maxSteps && (await lacksChange())) {
      toldOfNoChange = true;
      answers = [{ role: 'user', content: `[signoff] ${NO_CHANGE}` }];
    } else {
      answers = newGuidance(step);
      if (answers.length === 0) return end({ ending: 'done', summary: reply.text });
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
