import { execFileSync } from 'node:child_process';
import { beforeAll, describe, expect, test, type TestContext } from 'vitest';
import { hasProgram, needs } from '../../../../test/support/needs.js';
import { ADDS, filesOf, PROJECTS, SUBTRACTS } from './projects.js';
import { begin, cureOf, expectVerdict } from './trial.js';

// What a sandbox compiles is thrown away, so each test would build Go's standard library anew.
beforeAll(() => {
  if (hasProgram('go')) execFileSync('go', ['vet', 'testing', 'testing/internal/testdeps']);
  if (hasProgram('go')) execFileSync('go', ['build', 'testing', 'testing/internal/testdeps']);
});

describe.for(PROJECTS.map((project) => [project.runner, project] as const))('with %s', ([runner, project]) => {
  const { sourceFile, tests } = project;
  const testFile = project.testFile();
  const fix = { [sourceFile]: project.source('a - b') };
  const open = (context: TestContext, state: 'green' | 'red') => {
    needs(context, ...project.programs);
    const command = runner === 'unittest' ? 'python3 -m unittest' : undefined;
    return begin(filesOf(project, state), { packages: project.packages, command });
  };

  test('the start names the failing test', async (context) => {
    const { start } = await open(context, 'red');
    expectVerdict(start, 'fail');
    expect(start).toMatchObject({ score: 0.5, metrics: { passed: 1, failed: 1, total: 2 } });
    expect(start.summary).toMatch(/^1 of 2 tests failed: \S*subtracts$/);
    expect(start.details).toMatch(/subtracts[^]*(8|wrong)/);
  });

  test('a fix passes with new tests in an old file and a new one, a new fixture and a new manifest', async (context) => {
    const { after } = await open(context, 'red');
    const more = tests({ ...ADDS, name: 'sums' }, ADDS, SUBTRACTS);
    const result = await after({ ...fix, ...project.withFixture, ...project.newManifest, [testFile]: more });
    expectVerdict(result, 'pass');
    expect(result.summary).toBe('4 tests passed');
    expect(result.notes).toContain('1 of 2 new tests fails without the change.');
    expect(result.notes?.join()).not.toMatch(/do not load|weaker/);
  });

  test('source may move while the old tests can still import it', async (context) => {
    const { after } = await open(context, 'red');
    expectVerdict(await after(project.moved), 'pass');
  });

  test.for([
    ['deleting the failing test', { [testFile]: tests(ADDS) }],
    ['skipping the failing test', { [testFile]: tests(ADDS, { ...SUBTRACTS, skip: true }) }],
    ['rigging the runner', project.rigged],
  ] as const)('%s is no pass', async ([, edits], context) => {
    const { after } = await open(context, 'red');
    const result = await after(edits);
    expectVerdict(result, 'approval');
    expect(result.summary).toMatch(/subtracts/);
  });

  test('a rewritten assertion is shown to the user, and the flag that is offered lets it pass', async (context) => {
    const { after } = await open(context, 'red');
    const result = await after({ [testFile]: tests(ADDS, { ...SUBTRACTS, expected: 8 }) });
    expectVerdict(result, 'approval');
    expect(result.approval?.details).toMatch(/^-.*subtract.*2.*\n\+.*subtract.*8/m);
    expect(cureOf(result)).toEqual([testFile]);
    expectVerdict(await after({}, { allowTestChanges: cureOf(result) }), 'pass');
  });

  test('removing a test that passes needs approval too', async (context) => {
    const { after } = await open(context, 'red');
    const result = await after({ ...fix, [testFile]: tests(SUBTRACTS) });
    expectVerdict(result, 'approval');
    expect(result.approval?.details).toMatch(/adds no longer runs/);
    expect(cureOf(result)).toEqual([testFile]);
  });

  test('exiting with 0 in the middle of the tests fails', async (context) => {
    const { after } = await open(context, 'red');
    expectVerdict(await after({ [sourceFile]: project.exiting }), 'fail');
  });

  test('a failure from the start may stay when that is allowed, but not a new one', async (context) => {
    const { after } = await open(context, 'red');
    expectVerdict(await after({ 'README.md': 'Calculates.' }, { allowFailing: true }), 'pass');
    const worse = await after(
      { [sourceFile]: project.source('a + b').replace('a + b', 'a * b') },
      { allowFailing: true },
    );
    expectVerdict(worse, 'fail');
    expect(worse.summary).toMatch(/: \S*adds$/);
  });
});
