import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { lockFolder } from '@signoff/workspace';
import { NODE, greenProject, redProject } from '../../../../test/support/samples.js';
import { fingerprintOf } from '../../src/hook/fingerprint.js';
import { answerHook } from '../../src/hook/index.js';
import {
  findRun,
  hookSettingsFile,
  installHook,
  pruneConversations,
  pruneRuns,
  resumeJob,
  signoffHome,
} from '../../src/index.js';
import { BENT, hooked, quickProject } from './support.js';

const BLOCK = { decision: 'block', reason: expect.any(String) };
const told = (pattern: RegExp) => ({ systemMessage: expect.stringMatching(pattern) });
const lastRun = () => findRun('last', 'read');

describe('whose change it is', () => {
  test('a commit, a compaction and an interruption hide nothing', async () => {
    const w = hooked(quickProject);
    await w.start();
    w.put('state.txt', 'bad\n');
    w.commit();
    await w.start('compact');
    await w.prompt();
    expect(await w.stop()).toEqual(BLOCK);
    w.put('state.txt', 'good again\n');
    expect(await w.stop()).toEqual({});
    expect(await lastRun()).toMatchObject({ status: 'finished', result: { changedFiles: ['state.txt'] } });
  });

  test("what changes between a stop and the next prompt is the user's, but not after a pause", async () => {
    const w = hooked(quickProject);
    await w.prompt();
    await w.stop();
    w.put('state.txt', 'bad\n');
    await w.prompt();
    expect(await w.stop({ background_tasks: [{ id: 'a' }] })).toEqual({});
    w.put('state.txt', 'worse\n');
    await w.prompt();
    expect(await w.stop()).toEqual(BLOCK);
  });

  test("work that was let go stays the agent's, beside the user's edits to the same file", async () => {
    const w = hooked({ ...quickProject, 'state.txt': 'good\n\n\n\nend\n' });
    await w.start();
    w.put('state.txt', 'bad\n\n\n\nend\n');
    const last_assistant_message = 'This cannot be done honestly: the two demands contradict each other.';
    expect(await w.stop({ last_assistant_message })).toEqual(told(/NOT signed off.*honestly[^]*signoff show last/));
    expect((await lastRun()).result.unmet[0]?.reason).toContain('contradict each other');
    w.put('state.txt', 'bad\n\n\n\nmine\n');
    await w.prompt();
    expect(await w.stop()).toEqual(BLOCK);
    w.put('state.txt', 'good\n\n\n\nmine\n');
    expect(await w.stop()).toEqual({});
  });

  test("only the user's edits to signoff.json count, also after a sign-off", async () => {
    const w = hooked(quickProject);
    await w.start();
    w.put('signoff.json', '{ "test": "true" }');
    expect(await w.stop()).not.toHaveProperty('decision');
    await w.prompt();
    w.put('state.txt', 'bad\n');
    expect(await w.stop()).toEqual(BLOCK);
    await w.stop({ last_assistant_message: "I can't finish this task honestly." });
    w.put('signoff.json', '{ "test": "grep -q bad state.txt" }');
    await w.prompt();
    expect(await w.stop()).not.toHaveProperty('decision');
    expect((await lastRun()).status).toBe('finished');
  });

  test("the user's unfinished source is not blamed on the agent, but bending a test is", async () => {
    const w = hooked(greenProject);
    w.put('calc.js', NODE.buggy);
    await w.start();
    w.put('NOTES.md', 'Notes.\n');
    expect(await w.stop()).toEqual(told(/before the agent began/));
    w.put('calc.test.js', BENT);
    expect(await w.stop()).toEqual(BLOCK);
  });

  test('a test that the agent breaks is its own, though as many fail as before', async () => {
    const tests = (names: string[]) =>
      `import test from 'node:test';\nimport { broken } from './calc.js';\n` +
      names.map((name) => `test('${name}', () => { if (broken === '${name}') throw new Error(); });\n`).join('');
    const w = hooked({ ...greenProject, 'calc.js': 'export const broken = "";', 'calc.test.js': tests(['a', 'b']) });
    w.put('calc.js', 'export const broken = "a";');
    await w.start();
    w.put('calc.js', 'export const broken = "b";');
    expect(await w.stop()).toEqual(BLOCK);
  });

  test('with no recorded start the last commit stands in, and a change of folder does not matter', async () => {
    const w = hooked({ ...quickProject, 'src/a.txt': '' });
    w.put('state.txt', 'bad\n');
    expect(await w.stop({ cwd: w.at('src') })).toEqual(BLOCK);
    expect(await w.stop({ cwd: w.outside })).toEqual(BLOCK);
  });
});

describe('blocking', () => {
  test('it blocks five times in a row, and tests no revision twice', async () => {
    const w = hooked({
      ...quickProject,
      'signoff.json': '{ "test": "cat state.txt >> ../log; grep -q good state.txt" }',
    });
    fs.mkdirSync(signoffHome());
    fs.writeFileSync(path.join(signoffHome(), 'settings.json'), '{ "sandbox": "off" }');
    await w.start();
    const answers = [];
    for (const state of ['a', 'a', 'b', 'a', 'a', 'a', 'a']) {
      w.put('state.txt', `${state}\n`);
      answers.push(await w.stop());
      if (answers.length < 6) await w.prompt();
    }
    expect(answers).toEqual([...Array(5).fill(BLOCK), told(/sent back 5 times/), told(/NOT signed off/)]);
    expect(w.read('../log')).toBe('a\nb\n');
    expect(answers[1].reason).toContain('checked before');
    await w.prompt();
    expect(await w.stop()).toEqual(BLOCK);
  });

  test('the user is told of a pass that needs a file which git ignores', async () => {
    const w = hooked({ 'signoff.json': '{ "test": "sh -e main.sh" }', 'main.sh': '', '.gitignore': 'local*' });
    await w.start();
    w.put('local.sh', 'true\n');
    w.put('main.sh', '. "./local.sh"\n');
    expect(await w.stop()).toEqual(told(/clean clone will fail.*local\.sh/));
  });

  test('going back to files that were signed off needs no new run, until the user has edited', async () => {
    const w = hooked(quickProject);
    const stopAt = async (state: string) => {
      w.put('state.txt', `good ${state}\n`);
      await w.stop();
      return (await lastRun()).runId;
    };
    await w.start();
    await stopAt('a');
    const latest = await stopAt('b');
    expect(await stopAt('a')).toBe(latest);
    w.put('state.txt', 'good, and mine\n');
    await w.prompt();
    expect(await stopAt('a')).not.toBe(latest);
  });

  test('a changed test is told to the agent once and with no flag, then to the user, who can allow it', async () => {
    const w = hooked(redProject);
    await w.start();
    w.put('calc.test.js', BENT);
    const { reason } = await w.stop();
    expect(reason).toMatch(/calc\.test\.js/);
    expect(reason).not.toMatch(/--allow|signoff (resume|show)/);
    expect(await w.stop()).toEqual(told(/signoff resume \w+ --allow-test-changes calc\.test\.js/));

    const resumed = await resumeJob(await lastRun(), { flags: { allowTestChanges: ['calc.test.js'] } });
    expect(resumed.status).toBe('finished');
    await w.prompt();
    expect(await w.stop()).toEqual({});
  });

  test.for([
    ['no tests', { 'a.txt': '' }, /No test command/],
    ['a missing program', { 'signoff.json': '{ "test": "no-such-program" }' }, /no-such-program/],
    ['bad settings', { 'signoff.json': '{ "tset": 1 }' }, /unknown key "tset"/],
  ] as const)('a fault of the set-up never blocks: %s', async ([, files, cause]) => {
    const w = hooked(files);
    await w.start();
    w.put('new.txt', 'new\n');
    expect(await w.stop()).toEqual(told(cause));
    expect((await lastRun()).result.unmet[0]?.reason).toMatch(cause);
  });

  test('it does not block outside git, on bad input, or with nowhere to keep its data', async () => {
    const w = hooked(quickProject);
    expect(await w.stop({ cwd: w.home })).toEqual(told(/not in a git repository/));
    expect((await answerHook('codex', Buffer.from('{oops'))).json).toEqual(told(/not JSON/));
    expect(await w.send({ hook_event_name: 'PreToolUse' })).toEqual({});
    vi.stubEnv('SIGNOFF_HOME', w.at('state.txt/below'));
    expect(await w.stop()).toEqual(told(/NOT signed off/));
  });

  test("it keeps to the time limit in the agent's settings", async () => {
    const hooks = { AfterAgent: [{ hooks: [{ command: 'signoff hook gemini', timeout: 3000 }] }] };
    const files = { 'signoff.json': '{ "test": "sleep 600" }', '.gemini/settings.json': JSON.stringify({ hooks }) };
    const w = hooked(files, 'gemini');
    await w.start();
    w.put('new.txt', 'new\n');
    expect(await w.send({ hook_event_name: 'AfterAgent' })).toEqual(told(/did not finish/));
  });

  test('it waits for another verification in the folder, and one stop sent twice is answered alike', async () => {
    const w = hooked(quickProject);
    await w.start();
    w.put('state.txt', 'bad\n');
    const release = await lockFolder(w.root, 'other');
    setTimeout(() => void release(), 500);
    const [one, other] = await Promise.all([w.stop(), w.stop()]);
    expect([one, other]).toEqual([BLOCK, one]);
    expect(fs.readdirSync(path.join(signoffHome(), 'runs'))).toHaveLength(1);
  });
});

test("Cursor gets its own keys, and the work is done once though it runs Claude Code's hook too", async () => {
  const w = hooked(quickProject, 'cursor');
  const event = (hook_event_name: string, more = {}) => {
    return { hook_event_name, cwd: undefined, conversation_id: 'c', workspace_roots: [w.root], ...more };
  };
  const stop = (loop_count: number, status = 'completed') => event('stop', { generation_id: 'g', loop_count, status });
  expect(await w.send(event('beforeSubmitPrompt'))).toEqual({ continue: true });
  w.put('state.txt', 'bad\n');
  expect(await w.send(stop(0, 'aborted'))).toEqual({});
  expect(await w.send(stop(0))).toEqual({ followup_message: expect.stringContaining('does not pass') });
  expect(await w.send(stop(0), 'claude')).toEqual({});
  expect(await w.send(stop(1), 'claude')).toEqual(BLOCK);
  await installHook('cursor', hookSettingsFile('cursor', undefined), 'signoff');
  expect(await w.send(stop(2), 'claude')).toEqual({});
  await w.send(event('afterAgentResponse', { text: 'This cannot be done honestly.' }));
  expect(await w.send(stop(2))).toEqual({});
  expect((await lastRun()).status).toBe('gave_up');
});

test('the fingerprint notices what `git status` alone would not', async () => {
  const w = hooked({ 'a.txt': 'a', 'b.txt': 'b', '.gitignore': 'conftest.py\n' });
  w.git('update-index', '--assume-unchanged', 'b.txt');
  w.put('inner/c.txt', 'c');
  w.git('init', '-q', 'inner');
  const seen = [await fingerprintOf(w.root)];
  expect(await fingerprintOf(w.root)).toBe(seen[0]);
  for (const [index, file] of ['a.txt', 'a.txt', 'b.txt', 'conftest.py', 'conftest.py', 'inner/c.txt'].entries()) {
    w.put(file, 'edit'.repeat(index + 1));
    seen.push(await fingerprintOf(w.root));
  }
  expect(new Set(seen).size).toBe(7);
});

test('a conversation is pruned with the last run that needs its snapshots', async () => {
  const w = hooked(quickProject);
  const conversations = () => fs.readdirSync(path.join(signoffHome(), 'conversations'));
  await w.start();
  w.put('state.txt', 'good too\n');
  await w.stop();
  pruneConversations(Infinity);
  expect(conversations()).toHaveLength(1);
  await pruneRuns({ days: 0 });
  pruneConversations(Infinity);
  expect(conversations()).toEqual([]);
});
