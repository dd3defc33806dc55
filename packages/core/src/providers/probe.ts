import { messageOf } from '../errors.js';
import type { Model, ModelContext, ModelRequest } from '../models/model.js';
import type { Usage } from '../models/usage.js';

export interface Probe {
  ok: boolean;
  /** What happened and, if it went wrong, the remedy. */
  message: string;
  usage?: Usage;
}

const parameters = {
  type: 'object',
  properties: { word: { type: 'string', enum: ['ready'] } },
  required: ['word'],
  additionalProperties: false,
};

const REQUEST: ModelRequest = {
  instructions: 'Answer only by calling the tool.',
  messages: [{ role: 'user', content: 'Call ping with the word "ready".' }],
  tools: [{ name: 'ping', description: 'Shows that you can call tools.', parameters, strictParameters: parameters }],
  forceTool: 'ping',
};

/** Asks for one tiny tool call. Rejects only when `signal` aborts. */
export async function probeModel(
  model: Model,
  signal: AbortSignal = new AbortController().signal,
  emit: ModelContext['emit'] = () => {},
): Promise<Probe> {
  try {
    const { toolCalls, finish, usage } = await model.generate(REQUEST, { signal, emit });
    if (finish === 'complete' && toolCalls.some(({ name }) => name === 'ping')) {
      return { ok: true, message: `${model.id} answers and calls tools.`, usage };
    }
    const message = `${model.id} answers but did not call the tool. Choose a model that is trained to call tools.`;
    return { ok: false, message, usage };
  } catch (error) {
    signal.throwIfAborted();
    return { ok: false, message: messageOf(error) };
  }
}
