import fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { PROJECT } from '../../../test/support/command.js';
import { folder } from '../../../test/support/folder.js';
import { loadSettings, modelIdFor, safeSettings, settingsSchema } from '../src/index.js';

let repo: ReturnType<typeof folder>;
beforeEach(() => {
  repo = folder();
  vi.stubEnv('SIGNOFF_HOME', repo.outside);
});
const load = (content: string | Buffer, more = {}) => (
  repo.put('signoff.json', content),
  loadSettings({ repo: repo.root, ...more })
);

test.each([
  ['with a BOM, CRLF, comments and trailing commas', '\ufeff{\r\n  // ours\r\n  "test": "é", /* too */\r\n}\r\n'],
  ['as UTF-16', Buffer.from('\ufeff{ "test": "é" }', 'utf16le')],
  ['as Windows-1252', Buffer.from('{ "test": "é" }', 'latin1')],
])('a file saved %s is read', async (_how, content) => {
  expect(await load(content)).toEqual({ test: 'é' });
});

test.each([
  ['{ "maxRuonds": 3 }', /unknown key "maxRuonds". Did you mean "maxRounds"/],
  ['{ "budget-usd": 3 }', /Did you mean "budgetUsd"/],
  ['{ "reviewers": { "docs": { "instruction": "x" } } }', /"reviewers.docs.instruction". Did you mean "instructions"/],
  ['{ "maxRounds": "3" }', /"maxRounds": expected number/],
  ['{\n"test": "a"\n"build": "b" }', /line 3: comma expected/],
  ['[]', /one JSON object/],
  [' '.repeat(1_000_001), /1 MB/],
  [`{ "checks": ${'['.repeat(100_000)}`, /nested more than 32 deep/],
])('a fault is named: case %#', async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
});

test.each([
  { sandbox: 'off' },
  { sandbox: 'auto' },
  { baseUrl: 'http://127.0.0.1:1/v1' },
  { providers: { mine: { baseURL: 'http://127.0.0.1:1/v1', keyVariable: 'OPENAI_API_KEY' } } },
  { mcpServers: { mine: { command: 'true' } } },
  { passEnv: ['AWS_SECRET_ACCESS_KEY'] },
  { prices: { 'openai:gpt-6.2-sol': { input: 0, output: 0 } } },
  { allowNetwork: true },
  { allowInstall: true },
  { yes: true },
  { model: 'local:someone/model' },
])("a repository's own file may not say %j, unless it is passed with --config", async (settings) => {
  await expect(load(JSON.stringify(settings))).rejects.toThrow(/may not set .*--config/);
  expect(await load(JSON.stringify(settings), { config: repo.at('signoff.json') })).toMatchObject(settings);
});

test("the user's file, the repository's, --config and flags win in that order", async () => {
  repo.put(
    '../settings.json',
    '{ "test": "user", "build": "user", "maxSteps": 1, "maxRounds": 1, "models": { "coder": "user" } }',
  );
  repo.put('../config.json', '{ "maxSteps": 3, "maxRounds": 3 }');
  const settings = await load('{ "build": "repo", "maxSteps": 2, "maxRounds": 2, "models": { "reviewer": "repo" } }', {
    config: repo.at('../config.json'),
    flags: { maxRounds: 4 },
  });
  expect(settings).toEqual({
    test: 'user',
    build: 'repo',
    maxSteps: 3,
    maxRounds: 4,
    models: { coder: 'user', reviewer: 'repo' },
  });
});

test("--model for all roles wins over a file's model for one", async () => {
  const settings = await load('{ "models": { "coder": "a:file" } }', { flags: { model: 'a:flag' } });
  expect(modelIdFor('coder', settings, {})).toBe('a:flag');
});

test("a role with no model takes the default of a provider with a key, or else a colleague's", () => {
  const settings = { models: { coder: 'ollama:qwen3' } };
  expect(modelIdFor('supervisor', settings, { OPENAI_API_KEY: 'dummy' })).toBe('openai:gpt-6-luna');
  expect(modelIdFor('supervisor', settings, {})).toBe('ollama:qwen3');
});

test('the Security Agent gets the model for all roles, and the model of the reviewer only when there is none', () => {
  const models = { reviewer: 'a:reviewer' };
  expect(modelIdFor('security', { model: 'a:all', models }, {})).toBe('a:all');
  expect(modelIdFor('security', { models }, {})).toBe('a:reviewer');
});

test("a repository's own file may tighten what it may not loosen", async () => {
  const settings = { sandbox: 'required', allowNetwork: false, allowInstall: false, yes: false };
  expect(await load(JSON.stringify(settings))).toEqual(settings);
});

test('an untrusted source keeps its reviewer, but not a local model for it', () => {
  const reviewers = { docs: { instructions: 'Read.', model: 'local:someone/model' } };
  expect(safeSettings({ reviewers, passEnv: ['KEY'] })).toEqual({ reviewers: { docs: { instructions: 'Read.' } } });
});

// After changing the settings, rewrite the file with: npx vitest run settings --update
test('the published JSON Schema is that of the settings', async () => {
  const schema = {
    title: 'Signoff settings',
    allowTrailingCommas: true,
    ...z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' }),
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`${PROJECT}/signoff.schema.json`);
});

test('every setting is in the manual', () => {
  const manual = fs.readFileSync(`${PROJECT}/docs/settings.md`, 'utf8');
  expect(Object.keys(settingsSchema.shape).filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});
