import { expect, test } from 'vitest';
import * as z4 from 'zod';
import * as z3 from 'zod/v3';
import { type ToolContext, defineTool } from '../../src/index.js';

const echo = (input: Parameters<typeof defineTool>[0]['input']) =>
  defineTool({ name: 'echo', description: 'Echoes.', input, effect: 'read', run: (value) => JSON.stringify(value) });
const call = async (tool: ReturnType<typeof echo>, input: unknown) =>
  JSON.parse(await tool.call(input, {} as ToolContext));

const versions = [
  ['zod 4', z4],
  ['zod 3', z3 as unknown as typeof z4],
] as const;

test.each(versions)('%s: the strict form requires every key, and lets optional ones be null', async (_name, z) => {
  const place = z.object({ line: z.number().optional() });
  const { parameters, strictParameters } = await echo(z.object({ word: z.string(), from: place, to: place })).spec();
  expect(parameters).toMatchObject({ type: 'object', required: ['word', 'from', 'to'] });
  const strictPlace = {
    type: 'object',
    properties: { line: { anyOf: [{ type: 'number' }, { type: 'null' }] } },
    required: ['line'],
    additionalProperties: false,
  };
  expect(strictParameters).toMatchObject({
    properties: { from: strictPlace, to: strictPlace },
    additionalProperties: false,
  });
});

test.each(versions)('%s: null stands for a key left out, unless null is allowed', async (_name, z) => {
  const shape = z.union([
    z.object({ side: z.number(), name: z.string().optional() }),
    z.object({ radius: z.number() }),
  ]);
  const tool = echo(
    z.object({ a: z.string().optional(), b: z.number().default(3), c: z.string().nullable(), shapes: z.array(shape) }),
  );
  expect(await call(tool, { a: null, b: null, c: null, shapes: [{ side: 1, name: null }] })).toEqual({
    b: 3,
    c: null,
    shapes: [{ side: 1 }],
  });
});

test.each(versions)('%s: null for a required key is refused by name', async (_name, z) => {
  await expect(call(echo(z.object({ word: z.string() })), { word: null })).rejects.toThrow(/- word:/);
});

test.each(versions)('%s: records, tuples and any are sent without strict', async (_name, z) => {
  for (const value of [z.record(z.string(), z.number()), z.tuple([z.string()]), z.any()]) {
    expect((await echo(z.object({ value })).spec()).strictParameters).toBeUndefined();
  }
});

test('a discriminated union becomes anyOf', async () => {
  const shape = z4.discriminatedUnion('kind', [
    z4.object({ kind: z4.literal('a') }),
    z4.object({ kind: z4.literal('b') }),
  ]);
  const strict = JSON.stringify((await echo(z4.object({ shape })).spec()).strictParameters);
  expect(strict).toContain('anyOf');
  expect(strict).not.toContain('oneOf');
});

test('a bad name or an input that is no object is a set-up error', async () => {
  expect(() =>
    defineTool({ name: 'look up', description: '', input: z4.object({}), effect: 'read', run: () => '' }),
  ).toThrow(/cannot name a tool/);
  await expect(echo(z4.string()).spec()).rejects.toThrow(/must be a z.object/);
});
