import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { type Seen, write } from '../../../test/support/endpoint.js';
import { repository } from '../../../test/support/folder.js';
import { SLOW } from '../../../test/support/slow.js';

const QUICK = ['--no-tests', '--no-review'];

test("`last` is this repository's last run, and for undo the last that changed something", async () => {
  const coder = ({ body }: Seen) => (body.messages.at(-1)?.role === 'tool' ? 'Done.' : write('new.txt', 'new\n'));
  const w = await world({ 'app/a.txt': '' }, { coder });
  const other = repository();
  const elsewhere = (await w.signoff('run', 'Add it.', '--repo', other.root, ...QUICK)).json;
  expect((await w.start(['show', 'last', '--json'])).json.runId).toBe(elsewhere.runId);
  expect(await w.start(['undo', 'last'])).toMatchObject({ code: 2, stderr: expect.stringContaining(elsewhere.runId) });

  await w.signoff('run', 'Add it.', '--repo', 'app', ...QUICK);
  const verified = (await w.start(['verify', '--test', 'true', '--json'])).json;
  await w.start(['verify', '--test', 'true', '--repo', other.root]);
  expect((await w.start(['show', 'last', '--json'])).json.runId).toBe(verified.runId);
  await w.start(['undo', 'last']);
  expect([w.has('app/new.txt'), other.has('new.txt')]).toEqual([false, true]);
});

test('journals that would not fit in memory together are listed, found and pruned', SLOW, async () => {
  const w = await world({});
  const task = 'x'.repeat(200_000);
  for (let at = 1; at <= 600; at += 1) {
    const runId = `run${at}`;
    const meta = { kind: 'run', repo: w.root, settings: {} };
    const lines = [{ format: 1 }, { type: 'start', at, runId, task, base: 'a', revision: 'a', meta }];
    fs.mkdirSync(path.join(w.home, 'runs', runId), { recursive: true });
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    fs.writeFileSync(path.join(w.home, 'runs', runId, 'journal.jsonl'), text);
  }
  w.env.NODE_OPTIONS = '--max-old-space-size=96';
  expect((await w.start(['runs'])).stdout.split('\n')).toHaveLength(602);
  expect((await w.start(['show', 'last', '--json'])).json.runId).toBe('run600');
  expect((await w.start(['prune', '--keep', '1', '--json'])).json.deleted).toHaveLength(599);
});
