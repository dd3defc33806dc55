import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, world } from '../../../../test/support/command.js';
import { shell, write } from '../../../../test/support/endpoint.js';
import { needs } from '../../../../test/support/needs.js';
import { greenProject } from '../../../../test/support/samples.js';
import { improve, terminal } from './support.js';

test('runs lists newest first and passes over a damaged one; show tells the rounds', async () => {
  const w = await world(greenProject, { coder: [improve, 'Done.'] });
  expect((await w.start(['runs', '--json'])).json).toEqual([]);
  const first = (await w.signoff('run', 'Improve\n\x1b[31mit.', '--no-tests')).json;
  const second = (await w.signoff('verify')).json;
  fs.mkdirSync(path.join(w.home, 'runs/bad'));
  fs.writeFileSync(path.join(w.home, 'runs/bad/journal.jsonl'), 'nonsense\n');

  const listed = await w.start(['runs', '--json']);
  expect(listed.json).toMatchObject([
    { runId: second.runId, kind: 'verify', rounds: 0, costUsd: 0 },
    { runId: first.runId, kind: 'run', status: 'finished', repo: w.root, rounds: 2, costUsd: null },
  ]);
  expect(listed.stderr).toContain('damaged');
  expect((await w.start(['runs'])).stdout).toMatch(
    /Verify the uncommitted change\n\w+ +finished +.* unknown +my repo +Improve it\.\n$/,
  );
  expect((await w.start(['show', first.runId.slice(0, 8), '--json'])).json).toEqual(first);
  expect((await w.start(['show', first.runId])).stdout).toMatch(
    /^Signed off[^]*1\. coder .*1 tool call[^]*2\. reviewer/,
  );
});

test('a run with no end is shown as running, then as interrupted, with its work so far', async () => {
  let running = '';
  const lookThenKill = async () => {
    const child = w.child();
    running = (await w.start(['show', 'last'])).stdout;
    child.kill('SIGKILL');
    return { hang: true as const };
  };
  const w = await world(greenProject, { coder: [improve, lookThenKill] });
  await w.start(['run', 'Improve it.', ...w.flags, '--no-tests']);
  expect(running).toMatch(/^Not signed off \(running\)/);
  expect(running).not.toMatch(/signoff (resume|undo)/);
  expect((await w.start(['show', 'last'])).stdout).toMatch(
    /^Not signed off \(interrupted\)[^]*calc\.js {2}\+2 -0[^]*coder \(turn not ended\)[^]*signoff resume/,
  );
});

test('a patch is byte-exact when piped, and harmless on a terminal', async (context) => {
  needs(context, 'tmux');
  const bytes = shell(String.raw`printf 'caf\351\r\n' > latin.txt; printf '\0\1' > data.bin`);
  const w = await world(greenProject, { coder: [bytes, write('odd.txt', 'a\x1b]0;TAKEN\x07b\n'), 'Done.'] });
  await w.signoff('run', 'Add files.', '--no-tests');
  const contents = () => ['latin.txt', 'data.bin', 'odd.txt'].map((name) => fs.readFileSync(w.at(name)));
  const written = contents();
  const patch = execFileSync(process.execPath, [CLI, 'show', 'last', '--patch'], { env: { ...process.env, ...w.env } });
  w.git('clean', '-fq');
  execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: w.root, input: patch });
  expect(contents()).toEqual(written);

  const pane = terminal(w, ['show', 'last', '--patch']);
  expect(await pane.shows(/exit 0/)).toContain('+a\\u001b]0;TAKEN\\u0007b');
  expect(pane.title()).not.toContain('TAKEN');
});
