import { plural } from '@signoff/core';
import { inlineTestsOf, isTestSupport } from '@signoff/ecosystems';
import type { TreeCopy } from '@signoff/workspace';
import { type ChangedFile, authorsPart } from '../change/change.js';
import { filesOf, idsWith, withStatus } from '../suites/results.js';
import { runSuite, type PassingRevision } from './context.js';
import { unrunTestNotes } from './unrun-tests.js';

/** A note is not worth a longer run of a suite that cannot be held to some files. */
const MAX_WHOLE_SUITE_MS = 60_000;

export interface ProbeResult {
  notes: string[];
  metrics?: Record<string, number>;
}

/** Finds out what a pass is worth. It works in throwaway copies, and cannot refuse the revision. */
export type Probe = (passing: PassingRevision) => Promise<ProbeResult | undefined>;

const PROBES: readonly Probe[] = [runNewTestsOnOldSource, findUnrunTests];

export async function runProbes(passing: PassingRevision): Promise<ProbeResult> {
  const all: ProbeResult = { notes: [], metrics: {} };
  for (const probe of PROBES) {
    const result = await probe(passing);
    all.notes.push(...(result?.notes ?? []));
    all.metrics = { ...all.metrics, ...result?.metrics };
  }
  return all;
}

/** The changed files that hold code under test. */
export function changedSource({ change, testChanges, usersFiles }: PassingRevision): ChangedFile[] {
  const onlyForTests = new Set(testChanges.filter(({ role }) => role !== 'inline').map(({ path }) => path));
  const isNewTestData = ({ path, kind }: ChangedFile): boolean => kind === 'added' && isTestSupport(path);
  return authorsPart(change, usersFiles).files.filter((file) => !onlyForTests.has(file.path) && !isNewTestData(file));
}

async function findUnrunTests(passing: PassingRevision): Promise<ProbeResult> {
  return { notes: await unrunTestNotes(passing) };
}

/** Shows how many of the new tests depend on the change. */
async function runNewTestsOnOldSource(passing: PassingRevision): Promise<ProbeResult | undefined> {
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
