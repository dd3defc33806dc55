import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { CappedOutput } from '../../src/processes/capped-output.js';
import { type Folder, programFor, start } from '../workspace/setup.js';

afterEach(() => vi.unstubAllEnvs());

/** Ticks for a minute at most, so that a failing test leaves nothing behind for long. */
const TICK = `trap '' TERM; for i in $(seq 1200); do echo >> ticks; sleep 0.05; done`;
const STARTED = 'until [ -s ticks ]; do sleep 0.02; done';

async function expectSilence(repo: Folder) {
  await vi.waitUntil(
    async () => {
      const before = repo.read('ticks');
      await delay(500);
      return repo.read('ticks') === before;
    },
    { timeout: 20_000 },
  );
}

describe.each(['required', 'off'] as const)('with the sandbox %s', (sandbox) => {
  beforeEach((context) => (sandbox === 'required' ? needs(context, 'bwrap') : undefined));

  test('both streams come in order, with the exit code, and the input is closed', async () => {
    const { sh } = await start({}, { sandbox });
    const result = await sh('echo 1; echo 2 >&2; cat; echo 3 > /dev/stderr; echo 4; exit 7');
    expect(result).toMatchObject({ exitCode: 7, timedOut: false, output: '1\n2\n3\n4\n' });
    expect((await sh(['printf', '%s', '$HOME; *'])).output).toBe('$HOME; *');
    expect((await sh(['no-such-program'])).exitCode).toBe(127);
    expect((await sh(['echo', 'x'.repeat(3_000_000)])).output).toMatch(/could not be started/);
  });

  test('only allowed variables are passed', async () => {
    vi.stubEnv('MY_TOKEN', 'kept-back');
    vi.stubEnv('MY_FLAG', 'passed');
    const { sh } = await start({}, { sandbox, passEnv: ['MY_FLAG'] });
    expect((await sh('echo "$MY_TOKEN,$MY_FLAG,$MORE"', { env: { MORE: 'more' } })).output).toBe(',passed,more\n');
  });

  test('a time limit ends the whole process tree', async () => {
    const { repo, sh } = await start({}, { sandbox });
    expect(await sh(`(${TICK}) & echo before; sleep 60`, { timeoutMs: 2000 })).toMatchObject({
      exitCode: null,
      timedOut: true,
      output: 'before\n',
    });
    await expectSilence(repo);
  });

  test('a daemon ends with the command that started it', async (context) => {
    needs(context, 'setsid');
    const { repo, sh } = await start({ 'tick.sh': TICK }, { sandbox });
    expect((await sh(`setsid sh tick.sh & ${STARTED}`)).exitCode).toBe(0);
    await expectSilence(repo);
  });

  test('an abort rejects, and ends the command', async () => {
    const { repo, sh } = await start({}, { sandbox });
    const controller = new AbortController();
    const running = sh(TICK, { signal: controller.signal });
    await vi.waitUntil(() => repo.has('ticks'), { timeout: 30_000 });
    controller.abort(new Error('stop'));
    await expect(running).rejects.toThrow('stop');
    await expectSilence(repo);
  });

  test('commands die when Signoff is killed', async () => {
    const repo = repository({ 'tick.sh': TICK });
    const program = programFor(repo, { sandbox }, `await workspace.exec('sh tick.sh & wait', { timeoutMs: 100000 });`);
    const child = spawn(process.execPath, [program], { stdio: 'inherit' });
    await vi.waitUntil(() => repo.has('ticks'), { timeout: 60_000 });
    child.kill('SIGKILL');
    await once(child, 'exit');
    await expectSilence(repo);
  });
});

test('a gigabyte of output keeps its head and tail, and takes little memory', async () => {
  const body = `
    await workspace.exec('true', { timeoutMs: 100000 });
    const before = process.resourceUsage().maxRSS;
    const { output } = await workspace.exec('echo HEAD; head -c 1000000000 /dev/zero; echo TAIL', { timeoutMs: 170000, outputLimit: 100 });
    console.log(JSON.stringify({ output, grownKb: process.resourceUsage().maxRSS - before }));`;
  const { output, grownKb } = JSON.parse(String(execFileSync(process.execPath, [programFor(repository(), {}, body)])));
  expect(output).toMatch(/^HEAD\n[^]*999999910 bytes of output left out[^]*TAIL\n$/);
  expect(grownKb).toBeLessThan(100 * 1024);
});

test('a command may delete the workspace without crashing the run', async () => {
  const { repo, workspace, base, sh } = await start({ 'a.txt': 'a' }, { sandbox: 'off' });
  fs.rmSync(repo.root, { recursive: true });
  expect((await sh('true')).exitCode).toBe(126);
  await workspace.restore(base);
  expect(repo.read('a.txt')).toBe('a');
});

test('however output is chunked, the cap keeps the same head and tail', () => {
  const property = fc.property(
    fc.array(fc.stringMatching(/^[a-z]{0,60}$/), { maxLength: 30 }),
    fc.integer({ min: 1, max: 40 }),
    (chunks, half) => {
      const output = new CappedOutput(half * 2);
      for (const chunk of chunks) output.add(Buffer.from(chunk));
      const all = chunks.join('');
      const cut = `${all.slice(0, half)}\n[... ${all.length - half * 2} bytes of output left out ...]\n${all.slice(-half)}`;
      expect(output.text()).toBe(all.length <= half * 2 ? all : cut);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('no cut leaves part of a secret', () => {
  const output = new CappedOutput(20);
  output.add(Buffer.from(`a=SECRETVALUE ${'.'.repeat(50)} SECRETVALUE=b`));
  expect(output.text(['SECRETVALUE'])).toMatch(/^a=\n.*\n=b$/);
});
