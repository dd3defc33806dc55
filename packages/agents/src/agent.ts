import {
  type Member,
  type Model,
  type ModelLike,
  SetupError,
  type Tool,
  type TurnContext,
  type TurnOutcome,
  type Worker,
  resolveModel,
  runTurn,
} from '@signoff/core';

export interface AgentOptions {
  /** An id such as `openai:gpt-6.2-sol`, the result of `createModel`, or your own Model. */
  model: ModelLike;
  /** Tells the supervisor what this agent is for. */
  description: string;
  instructions: string;
  tools?: readonly Tool[];
  /** Model calls in one turn. Default: 50. */
  maxSteps?: number;
  /** Left out for models that reject it. */
  temperature?: number;
}

/** A preset has a description and instructions of its own. A function may build on those instructions. */
export interface PresetOptions extends Omit<AgentOptions, 'description' | 'instructions'> {
  description?: string;
  instructions?: string | ((standard: string) => string);
}

export function instructionsFrom({ instructions }: PresetOptions, standard: string): string {
  return typeof instructions === 'function' ? instructions(standard) : (instructions ?? standard);
}

export function toWorker({ model, instructions, tools = [], maxSteps = 50, temperature }: AgentOptions): Worker {
  if (!model) throw new SetupError("An agent needs a model, such as { model: 'openai:gpt-6.2-sol' }.");
  if (typeof instructions !== 'string') throw new SetupError('An agent needs instructions: say what it should do.');
  if (!Number.isInteger(maxSteps) || maxSteps < 1) {
    throw new SetupError(`maxSteps is ${maxSteps}. Use a whole number of 1 or more.`);
  }
  const duplicate = tools.find((tool, index) => tools.findIndex(({ name }) => name === tool.name) !== index);
  if (duplicate) throw new SetupError(`An agent has two tools named ${duplicate.name}. Rename or remove one.`);
  return { model: resolveModel(model), instructions, tools, maxSteps, temperature };
}

/** The general worker: an author whose turn ends with a reply that calls nothing. */
export class Agent implements Member {
  readonly role = 'author';
  readonly description: string;
  readonly models: readonly Model[];
  readonly #worker: Worker;

  constructor(options: AgentOptions) {
    this.#worker = toWorker(options);
    this.description = options.description;
    this.models = [this.#worker.model];
  }

  takeTurn(briefing: readonly string[], context: TurnContext): Promise<TurnOutcome> {
    return runTurn(this.#worker, briefing, context);
  }
}
