// The code in the manual is compiled as it stands, then run with a scripted server in place of each model.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { callTool } from '@signoff/core/testing';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { PROJECT } from './support/command.js';
import { type Seen, approve, route, scriptedEndpoint, write } from './support/endpoint.js';
import { typeCheck } from './support/type-check.js';
import { readersProject, userProject } from './support/user-project.js';

const read = (file: string) => fs.readFileSync(path.join(PROJECT, file), 'utf8');
const blocks = (page: string) =>
  [...read(page).matchAll(/^```(ts|diff)\n([^]*?)^```/gm)].map(([, kind, code]) => ({ kind, code: code! }));

function applyHunk(program: string, hunk: string) {
  const without = (sign: string) =>
    hunk
      .split('\n')
      .filter((line) => line && !line.startsWith(sign))
      .map((line) => line.slice(1))
      .join('\n');
  expect(program).toContain(without('+'));
  return program.replace(without('+'), () => without('-'));
}

/** Each `ts` block is a program, and each `diff` block after one makes a new one from it. */
function programsOf(page: string) {
  const programs: string[] = [];
  for (const { kind, code } of blocks(page)) {
    if (kind === 'ts') programs.push(code);
    else if (programs.length > 0) programs.push(code.split('@@\n').reduce(applyHunk, programs.at(-1)!));
  }
  return programs.map((code, index) => ({ name: `${page}, block ${index + 1}`, code }));
}

/** One script plays every role, by the tools that it is offered. */
function anyRole({ body }: Seen) {
  const offered = JSON.stringify((body as { tools?: unknown }).tools ?? []);
  const begun = body.messages.at(-1)!.role === 'tool';
  if (offered.includes('"route"')) return route('FINISH');
  if (offered.includes('read_policy') && !begun) return callTool('read_policy', { topic: 'code' });
  if (offered.includes('submit_review')) return approve();
  if (offered.includes('submit_result')) return callTool('submit_result', { title: 'Tides', points: ['The moon.'] });
  if (offered.includes('hand_off')) return callTool('hand_off', { to: 'billing', note: 'Charged twice.' });
  if (offered.includes('"refund"') && !begun) return callTool('refund', { orderId: 7, amount: 80 });
  return offered.includes('write_file') && !begun ? write('sum.js', 'export const sum = 3;\n') : 'A short text.';
}

async function run(code: string) {
  const { url } = await scriptedEndpoint({ any: anyRole });
  const scripted = code.replace(/'openai:[\w.-]+'/g, `standIn({ id: 'any', baseURL: '${url}' })`);
  const program = transformSync(`import { createModel as standIn } from 'signoff';\n${scripted}`, {
    loader: 'ts',
  }).code;
  return (
    await promisify(execFile)(process.execPath, ['main.js'], { cwd: readersProject({ 'main.js': program }).root })
  ).stdout;
}

const PAGES = ['.', 'docs', 'examples'].flatMap((parent) =>
  fs
    .readdirSync(path.join(PROJECT, parent))
    .filter((name) => name.endsWith('.md'))
    .map((name) => path.join(parent, name)),
);
const programs = [
  'README.md',
  ...['tutorial', 'library', 'teams', 'in-your-app', 'extending', 'other-frameworks'].map((name) => `docs/${name}.md`),
].flatMap(programsOf);

test('every TypeScript snippet in the manual compiles', async () => {
  const snippets = PAGES.flatMap(programsOf);
  const files = Object.fromEntries(snippets.map(({ name, code }) => [`${name.replace(/\W+/g, '-')}.ts`, code]));
  expect(await typeCheck(userProject(files).root, Object.keys(files))).toBe('');
});

test.for(programs)('$name runs', async ({ code }) => {
  expect(await run(code)).toMatch(code.includes('node:test') ? /pass 1/ : /^finished/m);
});

test('the prose example runs', async () => {
  expect(await run(read('examples/prose/article.mjs'))).toBe('A short text.\n');
});

test('the Security Agent takes fewer than 20 added lines', () => {
  expect(blocks('docs/tutorial.md')[1]!.code.match(/^\+/gm)!.length).toBeLessThan(20);
});

test('a misspelt agent name in a gate, a router or a view fails to compile', async () => {
  const team = (option: string) => `import { Agent, SupervisorAgent, approvedBy } from 'signoff';
new SupervisorAgent({ agents: { writer: new Agent({ model: 'a:b', description: '', instructions: '' }) }, ${option} });`;
  const options = [
    "finishWhen: [approvedBy('NAME')]",
    "finishWhen: (all) => [...all, () => [{ reason: '', next: 'NAME' }]]",
    "router: () => ({ next: 'NAME', reason: '' })",
    'view: { NAME: () => [] }',
  ];
  const files = Object.fromEntries(
    ['writer', 'writre'].flatMap((name) =>
      options.map((option, index) => [`${name}${index}.ts`, team(option.replace('NAME', name))]),
    ),
  );
  const faulty = (await typeCheck(userProject(files).root, Object.keys(files))).match(/^\w+\.ts/gm);
  expect(faulty).toEqual(options.map((_, index) => `writre${index}.ts`));
});

test("a team's context and output are typed", async () => {
  const program = `import { Agent, SupervisorAgent, defineTool } from 'signoff';
import { z } from 'zod';
const whoami = defineTool({ name: 'whoami', description: '', input: z.object({}), effect: 'read', run: (_, { context }: { context: { id: number } }) => context.id });
const options = { model: 'a:b', description: '', instructions: '' };
const agents = { clerk: new Agent({ ...options, tools: [whoami] }), writer: new Agent(options) };
const team = new SupervisorAgent({ agents, lead: 'writer', output: z.object({ pages: z.number() }) });
const { output } = await team.run('Go.', { context: { id: 1 } });
output?.pages.toFixed();
// @ts-expect-error
output?.title;
// @ts-expect-error
await team.resume('id', { context: { id: 'one' } });
// @ts-expect-error
await team.resume('id', { approve: ['call'] });
await team.resume('id', { approve: ['call'], context: { id: 1 } });`;
  expect(await typeCheck(userProject({ 'main.ts': program }).root, ['main.ts'])).toBe('');
});

test('every link between pages leads somewhere', () => {
  const anchors = (page: string) =>
    [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? path.join(path.dirname(page), file) : page;
      return fs.existsSync(path.join(PROJECT, target)) && (!anchor || anchors(target).includes(anchor))
        ? []
        : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});
