import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { world } from '../../../../test/support/command.js';
import { approve, reject, shell } from '../../../../test/support/endpoint.js';
import { needs } from '../../../../test/support/needs.js';
import { greenProject } from '../../../../test/support/samples.js';
import { improve } from '../view/support.js';
import { reportOf } from './support.js';

test('a bad --out is named with its cure; a run whose folder and snapshots are gone still has a report', async () => {
  const w = await world(greenProject, { coder: [improve, 'Done.'] });
  const { runId } = (await w.signoff('run', 'Improve it.', '--no-tests')).json;
  const cases = { '.': /is a folder/, 'no/such.html': /there is no folder no\./, '': /needs the name of a file/ };
  for (const [out, words] of Object.entries(cases))
    expect(await w.start(['report', 'last', '--out', out])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(words),
    });

  for (const name of fs.readdirSync(w.root)) fs.rmSync(w.at(name), { recursive: true });
  fs.rmSync(path.join(w.home, 'runs', runId, 'snapshots'), { recursive: true });
  expect((await reportOf(w, 'a.md')).text).toMatch(
    /No check has a result[^]*The diff cannot be read[^]*\*\*calc\.js\*\*/,
  );
});

test('a huge change gives a bounded report that says so', async () => {
  const flood = shell(
    'seq 300000 > long.txt; seq -s x 200000 > wide.txt; for n in $(seq 400); do seq 50 > f$n.txt; done',
  );
  const w = await world(greenProject, { coder: [flood, 'Done.'] });
  await w.signoff('run', 'Add data.', '--no-tests', '--no-review');
  const [html, markdown] = [await reportOf(w, 'a.html'), await reportOf(w, 'a.md')];
  expect(html.text.length).toBeLessThan(3_000_000);
  expect(markdown.text.length).toBeLessThan(65_536);
  for (const { text } of [html, markdown]) expect(text).toMatch(/too large to show whole: .*left out.*--patch/);
});

test("a build's report has each round's scores and names the best", async (context) => {
  needs(context, 'pytest', 'pylint', 'flake8', 'bandit');
  const files = shell(
    String.raw`printf 'def one():\n    return 1\n' > one.py; printf 'from one import one\n\n\ndef test_one():\n    assert one() == 1\n' > test_one.py`,
  );
  const w = await world({}, { coder: [files, 'Done.'] });
  await w.signoff('build', 'Return one.', '--language', 'python');
  expect((await reportOf(w, 'a.md')).text).toContain('| 2 (best) | 1 | 1 | 1 | 0.95 | 0.98 |');
  expect((await reportOf(w, 'a.html')).text).toMatch(/<h2>Scores.*2 \(best\)/);
});

test('a changed line that no test runs is named to the team and in the result, and marked in the diff', async () => {
  const w = await world(greenProject, { coder: [improve, 'Done.', 'It stays.'], reviewer: [reject(), approve()] });
  const { json } = await w.signoff('run', 'Improve it.');
  const [{ path: file, line }] = json.changedLines.missed;
  for (const request of [w.to('reviewer')[0], w.to('coder')[2]]) expect(request!.text).toContain(`${file}:${line}`);
  const text = w.read(file).split('\n')[line - 1];
  expect((await reportOf(w, 'a.md')).text).toContain(`+${text}  ◀ not run by tests`);
  expect((await reportOf(w, 'a.html')).text).toMatch(new RegExp(`<td>${line}</td><td><span[^>]*>not run by tests`));
});
