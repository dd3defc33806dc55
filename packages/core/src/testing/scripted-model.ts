import { ModelError } from '../errors.js';
import type { Model, ModelReply, ModelRequest } from '../models/model.js';

/** Plain text, which ends an author's turn, or calls to make. */
export type ScriptedReply = string | { text?: string; calls: { name: string; input: unknown }[] };
export type ScriptedStep = ScriptedReply | ((request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>);

export interface ScriptedModel extends Model {
  /** Every request so far, for assertions about what the agent was shown. */
  readonly requests: readonly ModelRequest[];
}

/** A scripted reply that calls one tool. */
export function callTool(name: string, input: unknown = {}): ScriptedReply {
  return { calls: [{ name, input }] };
}

/** A stand-in that gives these replies in order, or what one function says each time. It costs nothing. */
export function scriptedModel(script: readonly ScriptedStep[] | Exclude<ScriptedStep, ScriptedReply>): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    id: 'scripted',
    requests,
    hasPrice: () => Promise.resolve(true),
    async generate(request, { emit }): Promise<ModelReply> {
      const number = requests.push(request);
      const step = typeof script === 'function' ? script : script[number - 1];
      if (step === undefined) throw new ModelError(`The scripted model has no reply number ${number}. Add one.`);
      const reply = typeof step === 'function' ? await step(request) : step;
      const { text = '', calls } = typeof reply === 'string' ? { text: reply, calls: [] } : reply;
      if (text) emit({ type: 'text', text });
      const toolCalls = calls.map(({ name, input }, index) => ({
        id: `call_${number}_${index}`,
        name,
        arguments: typeof input === 'string' ? input : JSON.stringify(input),
      }));
      return { text, toolCalls, finish: 'complete', usage: { inputTokens: 0, outputTokens: 0, costUsd: 0 } };
    },
  };
}
