// A Temporal server, a repository to clone, a store and workers, all of them real and all on this machine.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { PROJECT, startModel } from './model.mjs';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export async function until(what, condition) {
  for (const giveUp = Date.now() + 30 * 60_000; !condition(); await sleep(100))
    if (Date.now() > giveUp) throw new Error(`Gave up waiting for ${what}.`);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

function makeRepository(folder) {
  fs.mkdirSync(folder);
  for (const [name, content] of Object.entries(PROJECT)) fs.writeFileSync(path.join(folder, name), content);
  const who = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];
  for (const args of ['init -q', 'add .', 'commit -qm start'])
    execFileSync('git', [...who, ...args.split(' ')], { cwd: folder });
  return pathToFileURL(folder).href;
}

export async function withStage({ latencyMs, concurrency }, use) {
  if (spawnSync('temporal', ['--version']).error) throw new Error('This needs the temporal command on PATH.');
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'signoff-bench-'));
  const home = path.join(folder, 'home');
  const inherited = Object.entries(process.env).filter(([name]) => !/^(TEMPORAL|SIGNOFF)_/.test(name));
  const env = { ...Object.fromEntries(inherited), SIGNOFF_HOME: home, TMPDIR: path.join(folder, 'tmp') };
  fs.mkdirSync(env.TMPDIR);
  const children = [];
  const start = (program, args, stdout = 'pipe') =>
    children[children.push(spawn(program, args, { env, cwd: folder, stdio: ['ignore', stdout, 'ignore'] })) - 1];
  const model = await startModel(latencyMs);
  const port = await freePort();
  const address = `127.0.0.1:${port}`;

  async function startWorker() {
    const flags = ['--temporal', address, '--concurrency', `${concurrency}`, '--yes', '--events', ...model.flags];
    const child = start(process.execPath, [CLI, 'worker', ...flags]);
    const events = [];
    createInterface(child.stdout).on('line', (line) => line.endsWith('}') && events.push(JSON.parse(line)));
    await until('a worker', () => events.length > 0 || child.exitCode !== null);
    if (child.exitCode !== null) throw new Error('A worker did not start. Run `npm run build` first.');
    return { child, events };
  }

  async function send(count) {
    const repo = makeRepository(path.join(folder, 'repo'));
    const line = (id) => JSON.stringify({ id, repo, task: `Add a comment for TICKET-${id}.` });
    fs.writeFileSync(path.join(folder, 'jobs.jsonl'), Array.from({ length: count }, (_, id) => line(id)).join('\n'));
    const began = Date.now();
    const output = await text(
      start(process.execPath, [CLI, 'batch', 'jobs.jsonl', '--temporal', address, '--json']).stdout,
    );
    return { jobs: JSON.parse(output).jobs, seconds: (Date.now() - began) / 1000 };
  }

  const journalOf = (runId) =>
    fs
      .readFileSync(path.join(home, 'runs', runId, 'journal.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  try {
    start('temporal', ['server', 'start-dev', '--headless', '--ip', '127.0.0.1', '--port', `${port}`], 'ignore');
    await until(
      'Temporal',
      () => spawnSync('temporal', ['workflow', 'count', '--address', address], { env }).status === 0,
    );
    return await use({ requests: model.requests, home, address, startWorker, send, journalOf });
  } finally {
    for (const child of children) child.kill('SIGKILL');
    model.stop();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
