// The built library as a user's programs meet it: on real folders, in several processes, and bundled.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { callTool, scriptedModel } from '@signoff/core/testing';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import {
  Agent,
  CodingAgent,
  ReviewAgent,
  SupervisorAgent,
  codingTools,
  commandCheck,
  createModel,
  fileStore,
  openWorkspace,
} from '../src/index.js';
import { approve, route, scriptedEndpoint, write } from './support/endpoint.js';
import { folder, repository } from './support/folder.js';
import { userProject } from './support/user-project.js';

const node = async (cwd: string, ...args: string[]) =>
  (await promisify(execFile)(process.execPath, args, { cwd })).stdout;

async function codingTeam(root: string, script: Parameters<typeof scriptedModel>[0]) {
  const subject = await openWorkspace(root);
  const coder = new CodingAgent({ model: scriptedModel(script), tools: codingTools(subject) });
  return new SupervisorAgent({ subject, agents: { coder } });
}

test('coding tools with no subject still give the reviewer the diff', async () => {
  const workspace = await openWorkspace(repository({ 'a.txt': 'old\n' }).root);
  const review = scriptedModel([approve()]);
  const coder = new CodingAgent({
    model: scriptedModel([write('b.txt', 'NEW\n'), 'Done.']),
    tools: codingTools(workspace),
  });
  const result = await new SupervisorAgent({ agents: { coder, reviewer: new ReviewAgent({ model: review }) } }).run(
    'Go.',
  );
  expect(result).toMatchObject({ status: 'finished', changedFiles: ['b.txt'] });
  expect(JSON.stringify(review.requests)).toContain('+NEW');
});

test("a team that names no subject takes its checks' workspace", async () => {
  const workspace = await openWorkspace(repository({ 'a.txt': 'old\n' }).root);
  const coder = new CodingAgent({
    model: scriptedModel([write('b.txt', 'new\n'), 'Done.']),
    tools: codingTools(workspace),
  });
  const checks = [commandCheck(workspace, 'has-b', 'test -f b.txt')];
  const result = await new SupervisorAgent({ agents: { coder }, checks }).run('Go.');
  expect(result).toMatchObject({ status: 'finished', changedFiles: ['b.txt'] });
});

test('with no subject and no coding tools, a reply is the work, and a command check still judges it', async () => {
  const workspace = await openWorkspace(repository({ 'a.txt': 'old\n' }).root);
  const run = (command) => {
    const writer = new Agent({ model: scriptedModel(['A draft.']), description: '', instructions: '' });
    const checks = [commandCheck(workspace, 'ready', command)];
    return new SupervisorAgent({ agents: { writer }, checks, maxRounds: 1 }).run('Go.');
  };
  expect(await run('test -f a.txt')).toMatchObject({ status: 'finished', summary: 'A draft.' });
  expect((await run('test -f b.txt')).status).not.toBe('finished');
});

test('a supervisor of several authors is not forced by name, which would get exactly one call', async () => {
  const { url, to } = await scriptedEndpoint({ supervisor: [route('north'), route('FINISH')] });
  const author = () => new Agent({ model: scriptedModel(['Notes.']), description: '', instructions: '' });
  const model = createModel({ id: 'supervisor', baseURL: url });
  await new SupervisorAgent({ model, agents: { north: author(), south: author() } }).run('Go.');
  expect(to('supervisor')[0]!.body).toMatchObject({ tool_choice: 'required' });
});

test("runs on a folder and on one inside it take turns, so neither is signed off for the other's work", async () => {
  const repo = repository({ 'lib/a.txt': 'old\n' });
  const busy = await codingTeam(repo.at('lib'), [write('b.txt', 'new\n'), 'Done.']);
  const idle = await codingTeam(repo.root, () => 'I did nothing.');
  const results = await Promise.all([busy.run('Go.'), idle.run('Go.')]);
  expect(results.map(({ status }) => status)).toEqual(['finished', 'stalled']);
});

test('nor is a stopped run signed off for what another did meanwhile', async () => {
  const subject = await openWorkspace(repository({ 'a.txt': 'old\n' }).root);
  const store = fileStore(folder().root);
  const team = (script: Parameters<typeof scriptedModel>[0]) => {
    const coder = new CodingAgent({ model: scriptedModel(script), tools: codingTools(subject) });
    return new SupervisorAgent({ subject, store, agents: { coder }, maxRounds: 1 });
  };
  const { runId } = await team(() => 'I did nothing.').run('Go.');
  await team([write('b.txt', 'new\n'), 'Done.']).run('Go.');
  expect(await team(() => 'Nor now.').resume(runId)).toMatchObject({ status: 'max_rounds', changedFiles: [] });
  const result = await team([write('c.txt', 'new\n'), 'Done.']).resume(runId);
  expect(result).toMatchObject({ status: 'finished', changedFiles: ['c.txt'] });
});

test('runs in two processes take turns too', async () => {
  const repo = repository({ 'a.txt': 'old\n' });
  const idle = await codingTeam(repo.root, () => 'I did nothing.');
  let idling: ReturnType<typeof idle.run>;
  const onceTheOtherWaits = () =>
    new Promise<ReturnType<typeof write>>((resolve) => {
      idling = idle.run('Go.', { onEvent: ({ type }) => type === 'progress' && resolve(write('b.txt', 'new\n')) });
    });
  const { url } = await scriptedEndpoint({ coder: [onceTheOtherWaits, 'Done.'] });
  const project = userProject({
    'main.js': `import { codingJob, createModel, openWorkspace } from 'signoff';
const models = { coder: createModel({ id: 'coder', baseURL: '${url}' }) };
console.log((await codingJob(await openWorkspace(process.argv[2]), 'Go.', { models, tests: false, review: false }).run()).status);`,
  });
  expect([await node(project.root, 'main.js', repo.root), (await idling!).status]).toEqual(['finished\n', 'stalled']);
});

test('a call is approved in another process, and a second resume meanwhile is refused', async () => {
  let second: string | undefined;
  const whileTheFirstWorks = async () => ((second = await node(project.root, 'main.js', id)), 'Sent.');
  const { url } = await scriptedEndpoint({ clerk: [callTool('email'), whileTheFirstWorks] });
  const project = userProject({
    'main.js': `import { appendFileSync } from 'node:fs';
import { Agent, createModel, defineTool, fileStore } from 'signoff';
import { z } from 'zod';
const email = defineTool({ name: 'email', description: '', input: z.object({}), effect: 'write', needsApproval: true, run: () => appendFileSync('sent', 'x') });
const clerk = new Agent({ model: createModel({ id: 'clerk', baseURL: '${url}' }), description: '', instructions: '', tools: [email] });
const [id, store] = [process.argv[2], fileStore('runs')];
if (id) process.stdout.write(await clerk.resume('one', { store, approve: [id] }).then(({ status }) => status, String));
else process.stdout.write((await clerk.run('Go.', { store, runId: 'one' })).pending[0].id);`,
  });
  const id = await node(project.root, 'main.js');
  expect(await node(project.root, 'main.js', id)).toBe('finished');
  expect([second, project.read('sent')]).toEqual([expect.stringContaining('already under way'), 'x']);
  expect(fs.readdirSync(project.at('runs/one'))).toEqual(['journal.jsonl']);
});

test("a team with no workspace bundles with esbuild's defaults for Node, and runs away from any node_modules", async () => {
  const { url } = await scriptedEndpoint({ writer: callTool('submit_result', { title: 'BUNDLED' }) });
  const project = userProject({
    'main.js': `import { Agent, ReviewAgent, SupervisorAgent, createModel, fileStore } from 'signoff';
import { z } from 'zod';
const model = (id) => createModel({ id, baseURL: '${url}' });
const agents = { writer: new Agent({ model: model('writer'), description: '', instructions: '' }), editor: new ReviewAgent({ model: model('editor') }) };
new SupervisorAgent({ agents, output: z.object({ title: z.string() }), store: fileStore('runs') }).run('Go.').then((result) => console.log(result.status, result.output.title));`,
  });
  const elsewhere = folder();
  const outfile = path.join(elsewhere.root, 'bundle.js');
  await build({ entryPoints: [project.at('main.js')], bundle: true, platform: 'node', outfile, logLevel: 'error' });
  expect(await node(elsewhere.root, outfile)).toBe('finished BUNDLED\n');
});
