import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import {
  type AgentEvent,
  BudgetError,
  type Effect,
  type Model,
  ModelError,
  type TurnContext,
  type Worker,
  defineTool,
  redactor,
  runTurn,
} from '../../src/index.js';
import { callTool, scriptedModel } from '../../src/testing/index.js';

const tool = (name: string, effect: Effect, run: (input: { key: string }) => string | Promise<string>) =>
  defineTool({ name, description: name, input: z.object({ key: z.string() }), effect, run });
const lookUp = tool('look_up', 'read', ({ key }) => `value of ${key}`);
const calls = (...pairs: [string, string][]) => ({ calls: pairs.map(([name, key]) => ({ name, input: { key } })) });

async function turn(model: Model, worker: Partial<Worker> = {}, context: Partial<TurnContext> = {}) {
  const events: AgentEvent[] = [];
  const outcome = await runTurn(
    { model, instructions: 'Work.', tools: [lookUp], maxSteps: 50, ...worker },
    ['THE_TASK'],
    {
      agent: 'worker',
      signal: new AbortController().signal,
      emit: (event) => events.push(event),
      checkBudget: () => {},
      redact: (text) => text,
      ...context,
    },
  );
  return { outcome, events, results: events.flatMap((event) => (event.type === 'tool_result' ? [event.result] : [])) };
}

test('a reply that calls nothing ends the turn, and every event names the agent', async () => {
  const model = scriptedModel([calls(['look_up', 'a']), 'Found it.']);
  const { outcome, events } = await turn(model);
  expect(outcome).toEqual({ ending: 'done', summary: 'Found it.' });
  expect(model.requests[1]!.messages.at(-1)).toMatchObject({ role: 'tool', content: 'value of a' });
  expect(events.map(({ type }) => type)).toEqual(['usage', 'tool_call', 'tool_result', 'text', 'usage']);
  expect(events.every(({ agent }) => agent === 'worker')).toBe(true);
});

test.each([
  ['bad JSON', callTool('look_up', '{"key": "a'), /not valid JSON/],
  ['an unknown tool', callTool('open'), /no tool "open".*look_up, broken/],
  ['a wrong type', callTool('look_up', { key: 7 }), /key: .*expected string[^]*Its schema/],
  ['a tool that throws', callTool('broken', { key: 'a' }), /the disk is full/],
])('%s goes back to the model', async (_name, reply, expected) => {
  const broken = tool('broken', 'read', () => Promise.reject(new Error('the disk is full')));
  const { outcome, results } = await turn(scriptedModel([reply, 'Done.']), { tools: [lookUp, broken] });
  expect(results[0]).toMatch(expected);
  expect(outcome.ending).toBe('done');
});

test('reads of one reply overlap, and a write waits for them and is waited for', async () => {
  const log: string[] = [];
  const logged = async ({ key }: { key: string }) => {
    log.push(`+${key}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
    log.push(`-${key}`);
    return key;
  };
  const model = scriptedModel([calls(['read', 'a'], ['read', 'b'], ['write', 'c'], ['read', 'd']), 'Done.']);
  await turn(model, { tools: [tool('read', 'read', logged), tool('write', 'write', logged)] });
  expect(log.join(' ')).toBe('+a +b -a -b +c -c +d -d');
});

test('the step limit ends a turn and says so', async () => {
  const model = scriptedModel(({ messages }) => calls(['look_up', `${messages.length}`]));
  expect((await turn(model, { maxSteps: 4 })).outcome.ending).toBe('step_limit');
  expect(model.requests).toHaveLength(4);
});

describe('repeats', () => {
  const edit = tool('edit', 'write', () => 'ok');

  test('the same call five times ends the turn, also with other reads between', async () => {
    const model = scriptedModel(({ messages }) => calls(['look_up', 'same'], ['look_up', `${messages.length}`]));
    expect((await turn(model)).outcome.ending).toBe('repeating');
    expect(model.requests).toHaveLength(5);
  });

  test('a new write between makes the same call a new one', async () => {
    const model = scriptedModel(({ messages }) => calls(['look_up', 'same'], ['edit', `${messages.length}`]));
    expect((await turn(model, { tools: [lookUp, edit], maxSteps: 12 })).outcome.ending).toBe('step_limit');
  });

  test.for([
    ['moves on is not a loop', (step: number) => `batch ${step} of 9`, 'step_limit'],
    ['differs only in its timing is', (step: number) => `1 failed in 0.${step}1s`, 'repeating'],
  ] as const)('a command whose output %s', async ([, output, ending]) => {
    let step = 0;
    const poll = tool('poll', 'exec', () => output((step += 1)));
    const model = scriptedModel(() => calls(['poll', 'same']));
    expect((await turn(model, { tools: [poll], maxSteps: 9 })).outcome.ending).toBe(ending);
  });

  test('writes that go back and forth are a loop', async () => {
    const model = scriptedModel(() => calls(['edit', 'there'], ['edit', 'back']));
    expect((await turn(model, { tools: [edit] })).outcome.ending).toBe('repeating');
  });
});

test('no call of a cut-off reply is carried out', async () => {
  const inner = scriptedModel(() => calls(['look_up', 'a']));
  const model: Model = {
    id: 'cut',
    generate: async (...args) => ({ ...(await inner.generate(...args)), finish: 'cut_off' }),
  };
  const { outcome, results } = await turn(model);
  expect([outcome.ending, results]).toEqual(['cut_off', []]);
  expect(inner.requests[1]!.messages.at(-1)!.content).toContain('cut off');
});

describe('a long turn', () => {
  const page = tool('page', 'read', ({ key }) => `PAGE_${key} ${'x'.repeat(4000)}`);
  const size = (request: object) => JSON.stringify(request).length;

  test('clears old results rarely, and keeps the task and the latest', async () => {
    let step = 0;
    const model = scriptedModel(() => (++step < 200 ? calls(['page', `${step}`]) : 'Done.'));
    const { events } = await turn(model, { tools: [page], maxSteps: 300 });
    expect(events.filter(({ type }) => type === 'context_trimmed').length).toBeLessThan(8);
    expect(Math.max(...model.requests.map(size))).toBeLessThan(250_000);
    const last = JSON.stringify(model.requests.at(-1));
    expect(last).toMatch(/THE_TASK[^]*PAGE_199 /);
    expect(last).not.toContain('PAGE_1 ');
  });

  test("warns before it clears, and keeps the agent's words, the guidance and an outline of each result", async () => {
    const source = (key: string) => `1\tdef function_${key}():\n${'2\t    body = 0\n'.repeat(2500)}`;
    const read = tool('read', 'read', ({ key }) => source(key));
    const model = scriptedModel(({ messages }) => {
      const text = messages.at(-1)!.content.includes('will soon be cleared') ? `${'Notes. '.repeat(200)}LEARNED` : '';
      return { text, ...calls(['read', `${model.requests.length}`]) };
    });
    const guidance = ['USE_TABS'];
    await turn(model, { tools: [read], maxSteps: 11 }, { takeGuidance: () => guidance.splice(0) });
    const kept = model.requests.at(-1)!.messages.filter(({ role }) => role === 'user');
    expect(JSON.stringify(kept)).toMatch(/def function_1\(\)[^]*LEARNED[^]*USE_TABS/);
    expect(JSON.stringify(kept)).not.toContain('body = 0');
  });

  test.for([
    [{ contextWindow: 1_000_000 }, undefined, 300_000, 400_000],
    [{ contextWindow: 16_000 }, undefined, 30_000, 50_000],
    [{ contextWindow: 1_000_000 }, 5000, 15_000, 30_000],
  ] as const)('is sized by the window and the cap: %j, %s', async ([window, historyTokens, least, most]) => {
    const inner = scriptedModel(() => calls(['page', `${inner.requests.length}`]));
    const model: Model = {
      id: 'sized',
      generate: async (...args) => ({ ...(await inner.generate(...args)), ...window }),
    };
    await turn(model, { tools: [page], maxSteps: 80, historyTokens });
    const largest = Math.max(...inner.requests.map(size));
    expect([largest > least, largest < most]).toEqual([true, true]);
  });

  test.each([20_000, 3500])('fits itself to a window of %i characters', async (window) => {
    let step = 0;
    const model = scriptedModel((request) => {
      if (size(request) > window) throw new ModelError('too long', 'context_overflow');
      return ++step < 10 ? calls(['page', `${step}`]) : 'Done.';
    });
    expect((await turn(model, { tools: [page] })).outcome.ending).toBe('done');
  });

  test('an overflow with nothing to clear is an error', async () => {
    const model = scriptedModel(() => Promise.reject(new ModelError('too long', 'context_overflow')));
    await expect(turn(model)).rejects.toThrow('too long');
  });
});

test('the budget is checked before every call', async () => {
  const model = scriptedModel(({ messages }) => calls(['look_up', `${messages.length}`]));
  const checkBudget = () => {
    if (model.requests.length === 3) throw new BudgetError('spent');
  };
  await expect(turn(model, {}, { checkBudget })).rejects.toThrow('spent');
  expect(model.requests).toHaveLength(3);
});

test('a secret in a result reaches neither the model nor the events', async () => {
  const model = scriptedModel([calls(['leak', 'a']), 'Done.']);
  const leak = tool('leak', 'read', () => 'key=dummy-secret-value');
  const { events } = await turn(model, { tools: [leak] }, { redact: redactor(['dummy-secret-value']) });
  expect(JSON.stringify([model.requests, events])).not.toContain('dummy-secret');
});
