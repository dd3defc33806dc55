import type { ModelEvent } from '../events.js';
import type { Model, ModelReply, ModelRequest } from '../models/model.js';
import { traced } from '../tracing.js';
import type { TurnContext } from '../members/member.js';

/** The providers that OpenTelemetry's GenAI conventions call something else. */
const GEN_AI_NAMES = new Map([
  ['azure', 'azure.ai.openai'],
  ['bedrock', 'aws.bedrock'],
  ['gemini', 'gcp.gemini'],
  ['mistral', 'mistral_ai'],
  ['xai', 'x_ai'],
]);

/** The one way to a model: every call is checked against the budget, traced and counted. */
export async function callModel(model: Model, request: ModelRequest, context: TurnContext): Promise<ModelReply> {
  const { agent, signal } = context;
  signal.throwIfAborted();
  context.checkBudget();
  const emit = (event: ModelEvent): void => context.emit({ ...event, agent });
  const [, provider = 'custom', name = model.id] = /^([\w-]+):(.+)$/.exec(model.id) ?? [];
  const reply = await traced(
    'chat',
    name,
    {
      'gen_ai.provider.name': GEN_AI_NAMES.get(provider) ?? provider,
      'gen_ai.request.model': name,
      'gen_ai.agent.name': agent,
    },
    () => model.generate(request, { signal, emit }),
    ({ usage, model: fallback }) => ({
      'gen_ai.response.model': fallback,
      'gen_ai.usage.cache_read.input_tokens': usage.cachedTokens,
      'gen_ai.usage.input_tokens': usage.inputTokens,
      'gen_ai.usage.output_tokens': usage.outputTokens,
    }),
  );
  context.emit({ type: 'usage', agent, model: reply.model ?? model.id, usage: reply.usage });
  return reply;
}
