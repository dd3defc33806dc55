// What the new tests are worth: whether they ran, and whether they depend on the change. This cannot refuse a revision.
import path from 'node:path';
import { groupBy, plural } from '@signoff/core';
import { declaredTests, inlineTestsOf, type TestResult } from '@signoff/ecosystems';
import type { TreeCopy } from '@signoff/workspace';
import { textOf } from '../../change/change.js';
import { filesOf, idsWith, withStatus } from '../../suites/results.js';
import { changedSource, runSuite, type PassingRevision } from '../context.js';
import { nameSome } from '../results/describe-run.js';

/** A note is not worth a longer run of a suite that cannot be held to some files. */
const MAX_WHOLE_SUITE_MS = 60_000;

export interface NewTestsEvidence {
  notes: string[];
  metrics?: Record<string, number>;
}

export async function checkNewTests(passing: PassingRevision): Promise<NewTestsEvidence> {
  const onOldSource = await runNewTestsOnOldSource(passing);
  return { ...onOldSource, notes: [...(onOldSource?.notes ?? []), ...(await unrunTestNotes(passing))] };
}

/** Shows how many of the new tests depend on the change. */
async function runNewTestsOnOldSource(passing: PassingRevision): Promise<NewTestsEvidence | undefined> {
  const { workspace, base, baseline, suite, run, testChanges, emit } = passing;
  const oldIds = new Set(baseline.tests.map((test) => test.id));
  const newTests = withStatus(run.tests, 'passed').filter((test) => !oldIds.has(test.id));
  if (newTests.length === 0 || testChanges.length === 0 || changedSource(passing).length === 0) return undefined;

  const files = suite.selects ? filesOf(newTests) : undefined;
  if (!files && baseline.durationMs > MAX_WHOLE_SUITE_MS) return undefined;

  emit({ type: 'progress', message: 'Running the new tests on the old source' });
  const before = await workspace.inVersion(base, async (copy) => {
    await applyTestChanges(passing, copy);
    return runSuite(passing, suite, copy, { files });
  });

  const passedBefore = idsWith(before, 'passed');
  const failing = newTests.filter((test) => !passedBefore.has(test.id)).length;
  const didNotLoad = before.tests.length === 0 || before.tests.some((test) => test.broken);
  const why = failing > 0 && didNotLoad ? ' (their files do not load without it)' : '';
  const verb = failing === 1 ? 'fails' : 'fail';
  return {
    notes: [`${failing} of ${plural(newTests.length, 'new test')} ${verb} without the change${why}.`],
    metrics: { newTests: newTests.length, newTestsFailingBefore: failing },
  };
}

/** Gives a copy of the start everything of the revision but its source. */
async function applyTestChanges(passing: PassingRevision, copy: TreeCopy): Promise<void> {
  const source = new Set(changedSource(passing));
  const withInlineTests = new Set(passing.testChanges.filter(({ role }) => role === 'inline').map(({ path }) => path));
  for (const file of passing.change.files) {
    const inlineTests = withInlineTests.has(file.path) ? inlineTestsOf(file.path) : undefined;
    if (inlineTests && file.kind === 'modified') {
      await copy.writeFile(file.path, inlineTests.withTestsOf(String(await file.after()), String(await file.before())));
    } else if (!source.has(file)) {
      await copy.writeFile(file.path, (await file.after()) ?? null);
    }
  }
}

/** A compiled test is reported under the name of its output. */
const nameOf = (file: string): string => path.posix.parse(file).name;

/** Names the new tests that are there for a reader to see, and that the runner never ran. */
async function unrunTestNotes({ change, testChanges, run }: PassingRevision): Promise<string[]> {
  if (run.runners.length === 0) return [];
  const ranByFile = groupBy(withStatus(run.tests, 'passed', 'failed'), ({ file }) => file && nameOf(file));

  const unrun: string[] = [];
  for (const { path: file, role, kind, oldText } of testChanges) {
    if (role === 'support' || kind === 'deleted') continue;
    const ran = [...(ranByFile.get(nameOf(file)) ?? []), ...(ranByFile.get(undefined) ?? [])];
    const declared = declaredTests(file, textOf(await change.file(file)?.after()));
    if (!declared) {
      if (kind === 'added' && role === 'tests' && ran.length === 0) unrun.push(file);
      continue;
    }
    const old = new Set(declaredTests(file, oldText));
    const missing = declared.filter((name) => !old.has(name) && !ran.some((test) => hasName(test, name)));
    unrun.push(...missing.map((name) => `${file}::${name}`));
  }
  return unrun.length > 0
    ? [`New tests that did not run, as they are skipped or not selected: ${nameSome(unrun, 10)}.`]
    : [];
}

/** `test_add` is not found in `test_add_all`. */
function hasName({ name: reported }: TestResult, name: string): boolean {
  return reported
    .split(name)
    .slice(1)
    .some((rest) => !/^\w/.test(rest));
}
