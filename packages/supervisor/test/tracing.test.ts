import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { beforeEach, expect, test } from 'vitest';
import { SupervisorAgent } from '../src/index.js';
import { Page, author, put, speaker } from './support.js';

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

test('with an SDK set up, a run gives nested GenAI spans that carry no content', async () => {
  const page = new Page();
  await new SupervisorAgent({ agents: { coder: author(page, [put('CONTENT'), 'CONTENT']) }, subject: page }).run(
    'CONTENT',
  );

  const spans = exporter.getFinishedSpans();
  const parentOf = (span: (typeof spans)[number]) =>
    spans.find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId)?.name;
  expect(spans.map((span) => [span.name, parentOf(span)])).toEqual([
    ['chat scripted', 'invoke_agent coder'],
    ['execute_tool put', 'invoke_agent coder'],
    ['chat scripted', 'invoke_agent coder'],
    ['invoke_agent coder', 'invoke_workflow signoff'],
    ['invoke_workflow signoff', undefined],
  ]);
  expect(spans[0]!.attributes).toMatchObject({ 'gen_ai.operation.name': 'chat', 'gen_ai.usage.input_tokens': 0 });
  expect(JSON.stringify(spans.map(({ attributes, events }) => [attributes, events]))).not.toContain('CONTENT');
});

test.for([
  ['gemini', 'gcp.gemini'],
  ['azure', 'azure.ai.openai'],
  ['bedrock', 'aws.bedrock'],
  ['anthropic', 'anthropic'],
])('the provider %s is called %s in a span', async ([provider, name]) => {
  const agent = speaker(['Done.']);
  Object.assign(agent.models[0], { id: `${provider}:some-model` });
  await agent.run('Speak.');
  expect(exporter.getFinishedSpans()[0].attributes).toMatchObject({ 'gen_ai.provider.name': name });
});
