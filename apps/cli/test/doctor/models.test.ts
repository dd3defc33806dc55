import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { world } from '../../../../test/support/command.js';

test('with no key, models lists the providers and says how to get one going', async () => {
  const w = await world({});
  const { code, stdout } = await w.start(['models']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^openai +OPENAI_API_KEY is not set\n {2}cheap +openai:\S+ +\$[\d.]+ in, \$[\d.]+ out/m);
  expect(stdout).toMatch(/^ollama +needs no key/m);
  expect(stdout).toContain('No model is set up');
  expect((await w.start(['models', '--model', 'codr=x'])).code).toBe(2);
});

test("models shows the user's own provider, a key from .env and each role's model, but no secret", async () => {
  const w = await world({
    '.env': 'OWN_KEY=dummy-secret-key\n',
    'signoff.json': '{"reviewers":{"docs":{"instructions":"x","model":"own:docs"}}}',
  });
  const config = path.join(w.outside, 'config.json');
  const own = {
    baseURL: w.url,
    keyVariable: 'OWN_KEY',
    cheap: 'small',
    strong: 'big',
    headers: { 'x-token': 'dummy-secret-header' },
  };
  fs.writeFileSync(config, JSON.stringify({ providers: { own }, prices: { 'own:big': { input: 0.075, output: 3 } } }));
  const args = ['models', '--config', config, '--fallback', 'coder=own:small'];
  const [text, data] = [await w.start(args), await w.start([...args, '--json'])];
  expect(text.stdout).toMatch(/OWN_KEY is set\n.*own:small +price unknown\n.*own:big +\$0\.075 in, \$3\.00 out/);
  expect(data.json.roles).toMatchObject([
    { role: 'supervisor', model: 'own:small' },
    { role: 'coder', model: 'own:big', fallback: 'own:small' },
    { role: 'reviewer', model: 'own:big' },
    { role: 'security', active: false },
    { role: 'planner', active: false },
    { role: 'tester', active: false },
    { role: 'docs', model: 'own:docs' },
  ]);
  expect(text.stdout + data.stdout).not.toContain('dummy-secret');
  expect(w.requests).toEqual([]);
});
