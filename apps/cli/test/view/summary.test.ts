import { execFileSync } from 'node:child_process';
import type { RunResult } from '@signoff/supervisor';
import { expect, test, vi } from 'vitest';
import { world } from '../../../../test/support/command.js';
import { approve, reject } from '../../../../test/support/endpoint.js';
import { folder } from '../../../../test/support/folder.js';
import { NODE, greenProject } from '../../../../test/support/samples.js';
import { printResult } from '../../src/view/index.js';
import { type World, changeOldTest, improve, setPrices } from './support.js';

/** Runs the first command that the summary suggests, split into words as a shell would. */
function follow(w: World, summary: string) {
  const command = /^Next[^]*?signoff (.*?)( {2,}#.*)?$/m.exec(summary)![1];
  return w.start(
    execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' })
      .trim()
      .split('\n'),
  );
}

test("a green run's summary is half a screen, with the change, the evidence and the cost", async () => {
  const w = await world(greenProject, { coder: [improve, 'Added double().'] });
  setPrices(w);
  const { stdout } = await w.start(['run', 'Improve it.', ...w.flags]);
  expect(stdout).toMatch(
    /^Signed off after 2 rounds\nSummary {3}Added double\(\)\.\nChanged {3}calc\.js {2}\+2 -0\nEvidence {2}✓ tests/,
  );
  expect(stdout).toMatch(/coder +220 tokens, \$0\.0400/);
  expect(stdout).toMatch(/supervisor +\d+ tokens, \$0\.00\d+ \(\d+% of the cost\)/);
  expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(14);
  expect((await follow(w, stdout)).stdout).toContain('+export const double');
});

test('needs_approval shows the old and new assertions, and a command that finishes the run', async () => {
  const w = await world(greenProject, { coder: changeOldTest });
  const { stdout } = await w.start(['run', 'Add one.', ...w.flags]);
  expect(stdout).toMatch(/^Not signed off \(needs_approval\): tests: /);
  expect(stdout).toMatch(/^-.*3\), 5\);\n\+.*3\), 6\);$/m);
  expect(stdout).toContain('price unknown');
  expect(stdout).not.toContain('$0');
  expect((await follow(w, stdout)).stdout).toMatch(/^Signed off/);
});

test.each([
  ['over_budget', ['--budget-tokens', '400'], /budget of 400 tokens/],
  ['max_rounds', ['--max-rounds', '1'], /the round limit was reached; reviewer/],
])('%s says why first, and its command goes on to a sign-off', async (status, flags, why) => {
  const w = await world(greenProject, { coder: [improve, 'Done.'] });
  const { stdout } = await w.start(['run', 'Improve it.', ...w.flags, '--no-tests', ...flags]);
  expect(stdout.split('\n')[0]).toContain(`Not signed off (${status})`);
  expect(stdout.split('\n')[0]).toMatch(why);
  expect((await follow(w, stdout)).stdout).toMatch(/^Signed off/);
});

test('a rejected review gives path:line, offers no undo, and says how to ask again', async () => {
  const w = await world(greenProject, { reviewer: [reject('Test it.', { path: 'calc.js', line: 5 }), approve()] });
  w.put('calc.js', NODE.improved);
  const { stdout } = await w.start(['review', ...w.flags, '--no-tests']);
  expect(stdout).toContain('calc.js:5: Test it.');
  expect(stdout).not.toContain('undo');
  expect((await follow(w, stdout)).stdout).toMatch(/^Signed off/);
});

test('a run that is not stored is summed up from its result alone', async () => {
  vi.stubEnv('SIGNOFF_HOME', folder().root);
  const usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0, reasoningTokens: 0, costUsd: 0, byAgent: {} };
  const result: RunResult = {
    runId: 'elsewhere',
    status: 'stalled',
    rounds: 2,
    summary: 'line\n'.repeat(100),
    changedFiles: ['a.py'],
    unmet: [{ reason: 'first' }, { reason: 'second' }],
    usage,
    checks: [{ name: 'tests', status: 'fail', summary: '1 failed', details: 'assert 1 == 2', notes: ['A note.'] }],
    reviews: [{ agent: 'reviewer', approved: true, current: false, summary: '', findings: [] }],
    reports: [{ severity: 'must_fix', path: 'a.py', line: 3, message: 'suspected bug: f(2)' }],
    warnings: ['coder hit its step limit in round 1'],
    score: 0.5,
    scores: [0.7, 0.5].map((score, index) => ({ round: index + 1, score, parts: { tests: score } })),
    bestRound: 1,
  };
  let text = '';
  await printResult(result, { write: (chunk: unknown) => Boolean((text += String(chunk))) });
  vi.unstubAllEnvs();
  const said = [
    'Not signed off (stalled): the run stalled; first\n',
    '- second',
    '… and 85 more lines',
    'Changed   a.py',
    'A note.',
    'assert 1 == 2',
    '! reviewer approved on an earlier revision',
    'a.py:3: suspected bug: f(2)',
    'step limit',
    'by round: 0.7, 0.5; the best was round 1',
  ];
  for (const words of said) expect(text).toContain(words);
  expect(text).not.toContain('signoff ');
});
