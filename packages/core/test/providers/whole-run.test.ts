import { Agent, ReviewAgent } from '@signoff/agents';
import { createModel, defaultModels, defineTool, listProviders } from '@signoff/core';
import { SupervisorAgent } from '@signoff/supervisor';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { folder } from '../../../../test/support/folder.js';
import { serve } from './server.js';
import { SERVICES, enforcing } from './services.js';

const call = (name, input) => [name, JSON.stringify(input)];
const review = (verdict, findings) => ({ calls: [call('submit_review', { verdict, summary: 'Read.', findings })] });

/** The scripted team errs as real models do: broken arguments, a made-up tool, a verdict in prose. */
function script() {
  const author = [
    { calls: [call('read', { path: 'a.txt' }), call('read', { path: 'b.txt', limit: null })] },
    { calls: [['write', '{"path": "a.txt", "content": '], call('functions.no such tool', {})] },
    { calls: [call('write', { path: 'a.txt', content: 'draft' })] },
    { text: 'Drafted.' },
    { calls: [call('write', { path: 'a.txt', content: 'final ✓' })] },
    { text: 'Mended.' },
  ];
  const reviewer = [
    { calls: [call('read', { path: 'a.txt' })] },
    review('REQUEST_CHANGES', [{ severity: 'must_fix', message: 'Only a draft.' }]),
    review('APPROVE', []),
  ];
  return ({ tools, messages, input }) => {
    const names = tools.map((tool) => (tool.function ?? tool).name);
    if (names.includes('write')) return author.shift();
    if (!names.includes('route')) return reviewer.shift();
    const legal = /.*Legal moves: (.*?)\./.exec(JSON.stringify((messages ?? input).at(-1)))[1].split(', ');
    const next = ['FINISH', 'reviewer', 'author'].find((move) => legal.includes(move));
    return { calls: [call('route', { next, reason: 'Next.' })] };
  };
}

test('every provider in the registry has a server that enforces its rules', async () => {
  const names = (await listProviders({ env: {} })).map(({ name }) => name);
  expect(names.sort()).toEqual(Object.keys(SERVICES).sort());
});

test.for(Object.entries(SERVICES))('a whole run on %s breaks none of its rules', async ([name, service]) => {
  const errors = [];
  const server = await serve(enforcing(service, script(), errors));
  const [urlVariable, keyVariable] = service.variables;
  const env = { [urlVariable]: server.origin + (service.base ?? '') };
  if (keyVariable) env[keyVariable] = `key-of-${keyVariable}`;
  const { cheap, strong } = defaultModels({ env }) ?? { cheap: `${name}:small`, strong: `${name}:large:7b` };
  const files = folder({ 'a.txt': 'A', 'b.txt': 'B' });
  const read = defineTool({
    name: 'read',
    description: 'Reads a file.',
    input: z.object({ path: z.string(), limit: z.number().optional() }),
    effect: 'read',
    run: ({ path }) => files.read(path),
  });
  const write = defineTool({
    name: 'write',
    description: 'Writes a file.',
    input: z.object({ path: z.string(), content: z.string() }),
    effect: 'write',
    run: ({ path, content }) => (files.put(path, content), 'Written.'),
  });
  const model = createModel({ id: strong, env });
  const team = new SupervisorAgent({
    model: createModel({ id: cheap, env }),
    agents: {
      author: new Agent({
        model,
        description: 'Writes.',
        instructions: 'Write.',
        tools: [read, write],
        temperature: 0,
      }),
      reviewer: new ReviewAgent({ model, tools: [read] }),
    },
    budget: { usd: 10 },
  });

  const result = await team.run('Finish a.txt');

  expect(errors).toEqual([]);
  expect(result).toMatchObject({ status: 'finished', rounds: 4, summary: 'Mended.' });
  expect(files.read('a.txt')).toBe('final ✓');
  expect(new Set(server.requests.map(({ body }) => `${name}:${body.model}`))).toEqual(new Set([cheap, strong]));
  expect(result.usage.inputTokens).toBe(server.requests.length * 1000);
  expect(Math.sign(result.usage.costUsd)).toBe(keyVariable ? 1 : 0);
});
