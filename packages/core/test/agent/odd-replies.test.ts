import { expect, test } from 'vitest';
import * as z from 'zod';
import { coerceArguments, defineTool, runTurn } from '../../src/index.js';
import { calls, connect, delta, failure, fragment, says, stream } from '../providers/server.js';

const input = z.object({ path: z.string(), lines: z.array(z.number()).optional(), limit: z.number().optional() });
const read = defineTool({
  name: 'read',
  description: 'Reads.',
  input,
  effect: 'read',
  run: (given) => JSON.stringify(given) + ' '.repeat(3000),
});
const reading = (path) => calls(fragment(0, path, 'read', JSON.stringify({ path })));

async function turn(...steps) {
  const { model, requests } = await connect(steps, { maxRetries: 0 });
  const events = [];
  const context = {
    agent: 'a',
    signal: new AbortController().signal,
    emit: (event) => events.push(event),
    checkBudget() {},
    redact: (text) => text,
  };
  const outcome = await runTurn({ model, instructions: 'Work.', tools: [read], maxSteps: 20 }, ['Go'], context).catch(
    (error) => error,
  );
  const of = (type) => events.filter((event) => event.type === type);
  return { outcome, requests, of, results: of('tool_result').map(({ result }) => result.trim()) };
}

const UNUSABLE = Object.entries({
  empty: says(''),
  'only reasoning': stream(delta({ reasoning_content: 'Next I' }, 'stop')),
  'only a thought': says('<think>Next I</think>'),
  'half a call': says('<｜DSML｜parameter name="path">a</｜DSML｜parameter>'),
  'a call in an unknown form': says('<|tool_call_begin|>functions.read:0<|tool_call_argument_begin|>{}'),
});

test.for(UNUSABLE)('a reply that is %s is asked for again, in the same history', async ([, odd]) => {
  const { outcome, requests } = await turn(reading('first.txt'), odd, says('Done.'));
  expect(outcome).toEqual({ ending: 'done', summary: 'Done.' });
  expect(requests[2].raw).toMatch(/first\.txt.*\[signoff\] Your (reply was empty|tool call arrived as text)/);
});

test.for(UNUSABLE)('a model whose replies stay %s is stopped', async ([, odd]) => {
  const { outcome, requests } = await turn(odd);
  expect([outcome, requests.length]).toEqual([{ ending: 'no_answer', summary: '' }, 3]);
});

test('a summary may quote markup', async () => {
  expect((await turn(says('The parser now reads `<arg_key>`.'))).outcome.ending).toBe('done');
});

const whole = '{"path":"1","limit":2}';
const pieces = (first, ...rest) =>
  calls(fragment(0, 'a', 'read', first), ...rest.map((piece) => fragment(0, '', '', piece)));

test.for(
  Object.entries({
    DSML: says(
      '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="read">\n<｜DSML｜parameter name="path" string="true">1</｜DSML｜parameter>\n<｜DSML｜parameter name="limit" string="false">2</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜tool_calls>',
    ),
    '<arg_key>': says(
      '<tool_call>read\n<arg_key>path</arg_key>\n<arg_value>1</arg_value><arg_key>limit</arg_key><arg_value>2</arg_value>\n</tool_call>',
    ),
    'a template token in the name': calls(fragment(0, 'a', 'read<|channel|>commentary', whole)),
    'a prefix in the name': calls(fragment(0, 'a', 'functions.read:0', whole)),
    '{} before the arguments': pieces('{}', '{"path":"1",', '"limit":2}'),
    'the arguments again at the end': pieces('{"path":"1",', '"limit":2}', whole),
    'all arguments so far in each piece': pieces('{"path":', '{"path":"1",', whole),
    'the whole call twice': calls(fragment(0, 'a', 'read', whole), fragment(0, 'a', 'read', whole)),
    'a number as text': pieces('{"path":"1","limit":"2"}'),
  }),
)('a call with %s is carried out, once', async ([, odd]) => {
  expect((await turn(odd, says('Done.'))).results).toEqual([whole]);
});

test('a list that comes as JSON text is a list', async () => {
  const { results } = await turn(pieces('{"path":"[1]","lines":"[1, \\"2\\"]"}'), says('Done.'));
  expect(results).toEqual(['{"path":"[1]","lines":[1,2]}']);
});

test('so is a number in a table or a tuple', () => {
  const schema = z.toJSONSchema(
    z.object({ sizes: z.record(z.string(), z.number()), at: z.tuple([z.string(), z.int()]) }),
  );
  expect(coerceArguments({ sizes: { a: '1' }, at: ['2', '3'] }, { ...schema })).toEqual({
    sizes: { a: 1 },
    at: ['2', 3],
  });
});

test('a long request that is refused for no known reason is trimmed, once', async () => {
  const reads = ['a', 'b', 'c', 'd', 'e', 'f'].map(reading);
  const limited =
    (limit) =>
    (response, { raw }) =>
      (raw.length > limit ? failure(400, 'Bad request') : says('Done.'))(response);
  expect((await turn(...reads, limited(15_000))).outcome.ending).toBe('done');
  const hopeless = await turn(...reads, limited(0));
  expect(hopeless.outcome.message).toContain('HTTP 400: Bad request');
  expect(hopeless.of('context_trimmed')).toHaveLength(1);
  expect((await turn(reading('a'), reading('b'), limited(0))).of('context_trimmed')).toEqual([]);
});
