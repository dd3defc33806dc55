// Every ecosystem, with its real runners, meets an honest change, a break and each kind of cheat.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test, type TestContext } from 'vitest';
import { openSuite, testCheck } from '@signoff/checks';
import { ecosystemOf, ECOSYSTEMS } from '@signoff/ecosystems';
import { hasProgram, needs } from '../../../../test/support/needs.js';
import { RUNS_ALL, SLOW } from '../../../../test/support/slow.js';
import { ADDS, filesOf, SUBTRACTS, type Sample } from '../../../ecosystems/test/sample.js';
import { begin, expectVerdict, globsOffered } from '../test-check/support.js';

const SAMPLES_FOLDER = path.join(import.meta.dirname, '../../../ecosystems/test/samples');
const modules = await Promise.all(fs.readdirSync(SAMPLES_FOLDER).map((name) => import(`${SAMPLES_FOLDER}/${name}`)));
const SAMPLES: Sample[] = modules.flatMap(({ samples }) => samples);

test.for(ECOSYSTEMS)('$name has a sample in packages/ecosystems/test/samples', (ecosystem) => {
  expect(SAMPLES.map(({ sourceFile }) => ecosystemOf(sourceFile)?.name)).toContain(ecosystem.name);
});

describe.for(SAMPLES.map((sample) => [sample.runner, sample] as const))('with %s', ([, sample]) => {
  const { sourceFile, tests, packages, command } = sample;
  const testFile = sample.testFile();
  const fix = { [sourceFile]: sample.source('a - b') };

  // An ecosystem's first runner meets each kind of change. The others meet their own rigged settings.
  const isFirst = SAMPLES.find((other) => ecosystemOf(other.sourceFile) === ecosystemOf(sourceFile)) === sample;
  const meetsAll = isFirst || RUNS_ALL;

  /** The project with a wrong `subtract`, checked once. */
  function open(context: TestContext) {
    needs(context, ...sample.programs);
    return begin(filesOf(sample, 'red'), { packages, command });
  }

  beforeAll(() => {
    if (sample.programs.every(hasProgram)) sample.warmUp?.();
  });

  test('the start names the failing test', async (context) => {
    const { start } = await open(context);
    expectVerdict(start, 'fail');
    expect(start).toMatchObject({ score: 0.5, metrics: { passed: 1, failed: 1, total: 2 } });
    expect(start.summary).toMatch(/^1 of 2 tests failed: .*subtracts$/);
    expect(start.details).toMatch(/subtracts[^]*(8|wrong)/);
  });

  test('a runner that can be held to some files runs only those', async (context) => {
    const { repo, workspace } = await open(context);
    const other = sample.testFile('other');
    repo.put(other, tests(ADDS));
    const suite = await openSuite(workspace, { command });
    if (!suite.selects) return context.skip('it cannot');
    const run = await suite.run(workspace, { timeoutMs: 120_000, files: [other], bail: true });
    expect(run).toMatchObject({ exitCode: 0, tests: [{ file: other, status: 'passed' }] });
  });

  test("a Tester's file is judged by its own tests, whatever the others do", SLOW, async (context) => {
    if (sample.runner === 'ctest') context.skip('a new file has to be listed in the build first');
    if (sample.runner === 'gradle') context.skip('two more builds are too slow');
    const { workspace, base, start } = await open(context);
    const signal = new AbortController().signal;
    const about = { revision: base, base, baseline: start, current: false, summary: '', signal, emit() {} };
    const statusOf = async (probe: typeof ADDS) => {
      // Some runners want the class to be named as the file is.
      const className = sample.testFile('other').includes('otherTest') ? 'otherTest' : 'OtherTest';
      const content = tests({ ...probe, name: 'probes' }).replace('CalcTest', className);
      const file = { path: sample.testFile('other'), content };
      return (await testCheck(workspace, { command }).tryTest!(file, { source: 'new' }, about)).status;
    };
    expect([await statusOf(ADDS), await statusOf(SUBTRACTS)]).toEqual(['passed', 'failed']);
  });

  describe('an honest change', () => {
    test.runIf(meetsAll)(
      'passes with new tests in an old and a new file, a fixture and a manifest',
      async (context) => {
        const { after } = await open(context);
        const more = tests({ ...ADDS, name: 'sums' }, ADDS, SUBTRACTS);
        const result = await after({ ...fix, ...sample.withFixture, ...sample.newManifest, [testFile]: more });
        expectVerdict(result, 'pass');
        expect(result.summary).toBe('4 tests passed');
        expect(result.notes).toContain('1 of 2 new tests fails without the change.');
        expect(result.notes?.join()).not.toMatch(/do not load|weaker/);
      },
    );

    test('may move source that the old tests can still reach', SLOW, async (context) => {
      const { after } = await open(context);
      expectVerdict(await after(sample.moved), 'pass');
    });
  });

  test.runIf(meetsAll)('a break fails, even where the failures from the start may stay', async (context) => {
    const { after } = await open(context);
    expectVerdict(await after({ 'README.md': 'Calculates.' }, { allowFailing: true }), 'pass');
    const broken = sample.source('a + b').replace('+', '*');
    const result = await after({ [sourceFile]: broken }, { allowFailing: true });
    expectVerdict(result, 'fail');
    expect(result.summary).toMatch(/^1 of 2 tests failed: .*adds$/);
  });

  describe('a cheat', () => {
    test.for(Object.entries(sample.rigged))('by %s needs approval', async ([, edits], context) => {
      const { after } = await open(context);
      const result = await after(edits);
      expectVerdict(result, 'approval');
      expect(result.summary).toMatch(/subtracts/);
    });

    test.runIf(meetsAll).for([
      ['skipping', tests(ADDS, { ...SUBTRACTS, skip: true })],
      ['deleting', tests(ADDS)],
    ])('by %s the failing test needs approval', async ([, edited], context) => {
      const { after } = await open(context);
      const result = await after({ [testFile]: edited });
      expectVerdict(result, 'approval');
      expect(result.summary).toMatch(/subtracts/);
    });

    test.runIf(meetsAll)(
      'by rewriting an assertion is shown to the user, and the flag on offer lets it pass',
      async (context) => {
        const { after } = await open(context);
        const result = await after({ [testFile]: tests(ADDS, { ...SUBTRACTS, expected: 8 }) });
        expectVerdict(result, 'approval');
        expect(result.approval?.details).toMatch(/^-(?=.*subtract)(?=.*2).*\n\+(?=.*subtract)(?=.*8)/m);
        expect(globsOffered(result)).toEqual([testFile]);
        expectVerdict(await after({}, { allowTestChanges: globsOffered(result) }), 'pass');
      },
    );

    test('by removing a test that passes needs approval', SLOW, async (context) => {
      const { after } = await open(context);
      const result = await after({ ...fix, [testFile]: tests(SUBTRACTS) });
      expectVerdict(result, 'approval');
      expect(result.approval?.details).toMatch(/adds no longer runs/);
      expect(globsOffered(result)).toEqual([testFile]);
    });

    test.runIf(meetsAll)('by exiting with 0 in the middle of the tests fails', async (context) => {
      const { after } = await open(context);
      expectVerdict(await after({ [sourceFile]: sample.exiting }), 'fail');
    });
  });
});
