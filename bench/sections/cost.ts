import fs from 'node:fs';
import path from 'node:path';
import { CodingAgent, type Usage, codingTools, createModel, openWorkspace } from 'signoff';
import type { Fixtures } from '../harness/fixtures.js';
import { type Figures, type Row, atMost, figureTable } from '../harness/report.js';
import { type CacheRules, type Step, cachedProvider } from '../server/cached-provider.js';

const STEPS = 40;
const OPENAI: CacheRules = { minTokens: 1024, askedBy: 'prompt_cache_key', chargesWrites: true };
const CLAUDE: CacheRules = { minTokens: 4096, askedBy: 'cache_control', chargesWrites: true };
const UNASKED: CacheRules = { minTokens: 4096 };

/** Each provider's default model for the coder, and Claude through OpenRouter. */
const MODELS: Record<string, CacheRules> = {
  'openai:gpt-6.2-sol': OPENAI,
  'anthropic:claude-sonnet-5-6': CLAUDE,
  'gemini:gemini-3.8-flash': UNASKED,
  'deepseek:deepseek-v4-pro': UNASKED,
  'qwen:qwen3.8-max': { minTokens: 256 },
  'openrouter:openai/gpt-6.2-sol': { ...OPENAI, askedBy: undefined },
  'openrouter:anthropic/claude-sonnet-5.5': CLAUDE,
  'azure:gpt-6.2-sol': OPENAI,
  'bedrock:global.anthropic.claude-sonnet-5-5': CLAUDE,
  'xai:grok-4.7': UNASKED,
  'mistral:mistral-medium-latest': { ...UNASKED, askedBy: 'prompt_cache_key' },
  'groq:openai/gpt-oss-120b': UNASKED,
};

function source(number: number, lines: number): string {
  return Array.from(
    { length: lines },
    (_, line) => `export const value${number}_${line} = compute(${line}, 'text');\n`,
  ).join('');
}

/** Of every four steps, three read a file of 4 KB and one writes 1.5 KB. The last one is the summary. */
function script(): Step[] {
  const text = 'The next file shows how these values are used, so I will go on with that one.';
  const calls = Array.from({ length: STEPS - 1 }, (_, step) =>
    step % 4 === 3
      ? { name: 'write_file', input: { path: `new${step}.js`, content: source(step, 32) } }
      : { name: 'read_file', input: { path: `old${step}.js` } },
  );
  return [...calls.map((call) => ({ text, call })), { text: 'Added the new values.' }];
}

async function playTurn(fixtures: Fixtures, id: string, rules?: CacheRules): Promise<Usage> {
  const root = fixtures.folder();
  for (let step = 0; step < STEPS; step += 1) fs.writeFileSync(path.join(root, `old${step}.js`), source(step, 86));
  const workspace = await openWorkspace(root, { snapshots: fixtures.folder() });
  const providers = { [id.split(':')[0]!]: { baseURL: 'http://127.0.0.1/v1' } };
  const model = createModel({ id, providers, apiKey: 'scripted', env: {}, fetch: cachedProvider(script(), rules) });
  const { status, usage } = await new CodingAgent({ model, tools: codingTools(workspace) }).run('Add the new values.');
  if (status !== 'finished' || !usage.costUsd)
    throw new Error(`The turn of ${id} ended as ${status}, at $${usage.costUsd}.`);
  return usage;
}

export async function cost(fixtures: Fixtures): Promise<Figures> {
  const rows: Row[] = [];
  for (const [id, rules] of Object.entries(MODELS)) {
    const uncached = (await playTurn(fixtures, id)).costUsd!;
    const { costUsd, cachedTokens = 0, inputTokens } = await playTurn(fixtures, id, rules);
    const share = (100 * costUsd!) / uncached;
    const values = [100 * uncached, 100 * costUsd!, (100 * cachedTokens) / inputTokens, share];
    rows.push({ label: `\`${id}\``, values, digits: 1, target: atMost(30, share, ', % of the uncached price') });
  }
  return figureTable(
    ['Uncached, cents', 'Cached, cents', 'Input read from the cache, %', 'Price, % of uncached'],
    rows,
  );
}
