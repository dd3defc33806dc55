import {
  type Member,
  type Model,
  type ModelLike,
  SetupError,
  type Subject,
  type Tool,
  type TurnContext,
  type TurnOutcome,
  type Worker,
  oneLine,
  resolveModel,
  runTurn,
} from '@signoff/core';
import type { ContextAgain, ResumeOptions, RunResult, StartOptions, TaskInput, TeamEvent } from '@signoff/supervisor';
import { type AloneOptions, teamOfOne } from './alone.js';

const MAX_DESCRIPTION_LENGTH = 200;

export interface AgentOptions<Context = unknown> {
  /** An id such as `openai:gpt-6.2-sol`, the result of `createModel`, or your own Model. */
  model: ModelLike;
  /** Tells the supervisor what this agent is for. */
  description: string;
  instructions: string;
  tools?: readonly Tool<Context>[];
  /** Authors that work before this one. Each of them gets a turn, and this one goes again whenever they have. */
  after?: readonly string[];
  /** The members that it may pass the work to, with the `hand_off` tool. */
  handoffs?: readonly string[];
  /** Model calls in one turn. Default: 50. */
  maxSteps?: number;
  /** How many tokens a turn's steps may fill before the oldest are cleared. The model's window also limits it. */
  historyTokens?: number;
  /** Left out for models that reject it. */
  temperature?: number;
  /** @internal */
  mustChange?: boolean;
}

/** A preset has a description and instructions of its own. A function may build on those instructions. */
export interface PresetOptions<Context = unknown> extends Omit<AgentOptions<Context>, 'description' | 'instructions'> {
  description?: string;
  instructions?: string | ((standard: string) => string);
}

export function instructionsFrom({ instructions }: Pick<PresetOptions, 'instructions'>, standard: string): string {
  return typeof instructions === 'function' ? instructions(standard) : (instructions ?? standard);
}

/** The tools, checked: they may come from plain JavaScript, or from another framework. */
export function toolsOf({ tools = [] }: Pick<AgentOptions<never>, 'tools'>): readonly Tool[] {
  if (!Array.isArray(tools as unknown)) {
    throw new SetupError('tools is a list, such as [search, save], and each tool has its own name.');
  }
  for (const [index, tool] of tools.entries()) {
    if (typeof tool?.spec === 'function' && typeof tool.call === 'function') continue;
    if (Array.isArray(tool)) throw new SetupError(`tools[${index}] is itself a list. Spread it: [...list, other].`);
    throw new SetupError(
      `tools[${index}] is not a Signoff tool. Make one with defineTool({ name, description, input, effect, run }): for an AI SDK tool, input is its inputSchema and run is its execute.`,
    );
  }
  return tools as readonly Tool[];
}

export function toWorker(options: AgentOptions<never>): Worker {
  const { model, instructions, maxSteps = 50, temperature, historyTokens, mustChange } = options;
  const tools = toolsOf(options);
  if (!model) throw new SetupError("An agent needs a model, such as { model: 'openai:gpt-6.2-sol' }.");
  if (typeof instructions !== 'string') throw new SetupError('An agent needs instructions: say what it should do.');
  if (!Number.isInteger(maxSteps) || maxSteps < 1) {
    throw new SetupError(`maxSteps is ${maxSteps}. Use a whole number of 1 or more.`);
  }
  if (historyTokens !== undefined && !(historyTokens >= 1)) {
    throw new SetupError(`historyTokens is ${historyTokens}. Use a number of tokens, such as 50000.`);
  }
  const duplicate = tools.find((tool, index) => tools.findIndex(({ name }) => name === tool.name) !== index);
  if (duplicate) throw new SetupError(`An agent has two tools named ${duplicate.name}. Rename or remove one.`);
  return { model: resolveModel(model), instructions, tools, maxSteps, temperature, historyTokens, mustChange };
}

/** The general worker: an author whose turn ends with a reply that calls nothing. */
export class Agent<Context = unknown> implements Member<Context> {
  readonly role = 'author';
  readonly description: string;
  readonly after?: readonly string[];
  readonly handoffs?: readonly string[];
  readonly models: readonly Model[];
  readonly subjects?: readonly Subject[];
  declare readonly contextType?: (context: Context) => void;
  readonly #worker: Worker;

  constructor(options: AgentOptions<Context>) {
    this.#worker = toWorker(options);
    const { model, tools } = this.#worker;
    this.description = options.description || oneLine(options.instructions, MAX_DESCRIPTION_LENGTH);
    this.after = options.after;
    this.handoffs = options.handoffs;
    this.models = [model];
    this.subjects = [...new Set(tools.flatMap(({ subject }) => subject ?? []))];
  }

  /** @internal A subclass with a turn of its own may write by other means than its tools. */
  get reportsWrites(): boolean {
    return this.takeTurn === Agent.prototype.takeTurn;
  }

  /** @internal */
  get readOnly(): boolean {
    return this.reportsWrites && this.#worker.tools.every(({ effect }) => effect === 'read');
  }

  takeTurn(briefing: readonly string[], context: TurnContext): Promise<TurnOutcome> {
    return runTurn(this.#worker, briefing, context);
  }

  /** One turn of this agent, with no team around it. */
  async run<Output = unknown>(
    task: TaskInput,
    options: StartOptions<Context> & AloneOptions<Output> = {},
  ): Promise<RunResult<Output>> {
    return teamOfOne<Output, Context>(this, options).run(task, options);
  }

  stream<Output = unknown>(
    task: TaskInput,
    options: StartOptions<Context> & AloneOptions<Output> = {},
  ): AsyncGenerator<TeamEvent<Output>, void> {
    return teamOfOne<Output, Context>(this, options).stream(task, options);
  }

  /** Goes on with a run from the same `store`, as after a call that waited for approval. */
  async resume<Output = unknown>(
    runId: string,
    options?: ResumeOptions<Context> & ContextAgain<Context> & AloneOptions<Output>,
  ): Promise<RunResult<Output>> {
    return teamOfOne<Output, Context>(this, options).resume(runId, options);
  }

  resumeStream<Output = unknown>(
    runId: string,
    options?: ResumeOptions<Context> & ContextAgain<Context> & AloneOptions<Output>,
  ): AsyncGenerator<TeamEvent<Output>, void> {
    return teamOfOne<Output, Context>(this, options).resumeStream(runId, options);
  }
}
