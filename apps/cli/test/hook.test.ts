import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { CLI, world } from '../../../test/support/command.js';
import { NODE, greenProject } from '../../../test/support/samples.js';

test('the command that is installed answers the agent, always with exit code 0', async () => {
  const w = await world(greenProject);
  Object.assign(w.env, { HOME: w.outside, CODEX_HOME: w.outside });
  expect((await w.start(['hook', 'install', 'codex'])).stdout).toMatch(/approve each .* in \/hooks/);
  const { command } = JSON.parse(w.read('.codex/hooks.json')).hooks.Stop[0].hooks[0];
  const run = (input: string, more = {}) => {
    const { status, stdout } = spawnSync(command, { shell: true, input, env: { ...process.env, ...w.env, ...more } });
    expect(status).toBe(0);
    return JSON.parse(stdout.toString());
  };
  const send = (hook_event_name: string) => run(JSON.stringify({ hook_event_name, session_id: '../s', cwd: w.root }));

  expect(send('SessionStart')).toEqual({});
  w.put('calc.js', NODE.buggy);
  expect(send('Stop')).toEqual({ decision: 'block', reason: expect.stringContaining('adds') });
  expect(run('')).toEqual({ systemMessage: expect.stringContaining('not JSON') });
  fs.writeFileSync(`${w.outside}/crash.cjs`, "process.stdin.on('end', () => Promise.reject(new Error('CRASH')));");
  const stop = JSON.stringify({ hook_event_name: 'Stop', session_id: '../s', cwd: w.root });
  const crashed = run(stop, { NODE_OPTIONS: `--require ${w.outside}/crash.cjs` });
  expect(crashed).toEqual({ systemMessage: expect.stringMatching(/NOT signed off.*CRASH/) });
  expect((await w.start(['show', 'last'])).stdout).toMatch(/^Not signed off[^]*calc\.js/);
  expect(await w.start(['hook', 'install', 'vim'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('claude, codex'),
  });
});

test("an unchanged tree is answered without loading zod, or anything else that the hook's speed cannot afford", () => {
  const dist = path.dirname(CLI);
  const answering = fs.readdirSync(dist).find((name) => name.startsWith('hook-event-'))!;
  const packages = new Set<string>();
  const files = new Set([CLI, path.join(dist, answering)]);
  for (const file of files) {
    const { metafile } = buildSync({ entryPoints: [file], format: 'esm', metafile: true, write: false });
    for (const { kind, path: name } of Object.values(metafile.outputs)[0]!.imports) {
      if (kind !== 'import-statement' || name.startsWith('node:')) continue;
      if (name.startsWith('.')) files.add(path.join(dist, name));
      else packages.add(name);
    }
  }
  expect([...packages]).toEqual(['jsonc-parser']);
});
