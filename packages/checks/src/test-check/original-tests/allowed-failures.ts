// With `allowFailing`, a test that failed at the start may go on failing. That must not become a place to hide things.
import { clip, oneLine } from '@signoff/core';
import { compareTestCode, leafName, runnersOf, type TestResult } from '@signoff/ecosystems';
import { textOf } from '../../change/change.js';
import { idsWith, type SuiteRun, withStatus } from '../../suites/results.js';
import type { PassingRevision } from '../context.js';
import { symptomOf } from '../results/baseline.js';
import { nameSome, nameTests, withoutForeignFrames } from '../results/describe-run.js';
import { changesHolding, type TestChange } from '../test-changes/test-changes.js';
import { onlyAdds, textOfTest } from '../test-changes/test-text.js';
import type { LostTest } from './lost-tests.js';

const MAX_SYMPTOMS_SHOWN = 3;

/** The allowed failures that the edits in `undone` make pass or vanish, or rewrite while they go on failing. */
export async function bentFailures(
  passing: PassingRevision,
  originals: SuiteRun,
  undone: readonly TestChange[],
): Promise<LostTest[]> {
  const { criteria, run } = passing;
  const failsNow = idsWith(run, 'failed', 'unrun');
  const passesNow = idsWith(run, 'passed');
  const holdsTests = (change: TestChange): boolean =>
    originals.tests.some((test) => changesHolding(test, [change]).length > 0);
  // A helper may be named like a test file.
  const editsSupport = undone.some(
    (change) => change.role === 'support' || (change.kind !== 'added' && !holdsTests(change)),
  );

  const bent: LostTest[] = [];
  for (const test of withStatus(originals.tests, 'failed').filter((each) => criteria.mayFail(each))) {
    // A file that does not load has no result of its own once it does. Other tests that vanish are counted as lost.
    const isSilenced = test.broken ? !failsNow.has(test.id) : passesNow.has(test.id);
    if (isSilenced && (editsSupport || changesHolding(test, undone).length > 0)) bent.push({ test, how: 'fails' });
  }
  for (const test of withStatus(run.tests, 'failed')) {
    for (const change of changesHolding(test, undone)) {
      if (await isRewritten(test, change, passing)) bent.push({ test, how: 'edited' });
    }
  }
  return bent;
}

async function isRewritten(
  test: TestResult,
  { path, original }: TestChange,
  passing: PassingRevision,
): Promise<boolean> {
  const before = String(original ?? '');
  const after = textOf(await passing.change.file(path)?.after());
  const oldCode = test.broken ? undefined : textOfTest(test, before);
  if (oldCode === undefined) return !onlyAdds(withoutLayout(before), withoutLayout(after));
  const squeezed = (code = ''): string => withoutLayout(code).replace(/\s/g, '');
  if (squeezed(oldCode) !== squeezed(textOfTest(test, after))) return true;
  // A later test of the same name may have taken its place.
  return (await compareTestCode(path, before, after))?.written.includes(leafName(test)) === true;
}

/** Without the signs that a formatter adds, drops or swaps. */
function withoutLayout(code: string): string {
  return code.replace(/[,;()'"]/g, ' ');
}

/** What the failures that a passing revision still has may cover up. */
export function allowedFailureNotes({ baseline, run, suite }: PassingRevision): string[] {
  const failed = withStatus(run.tests, 'failed');
  if (failed.length === 0) return [];
  const notes = [`Still failing, as allowed: ${nameTests(failed, 10)}.`];

  const unreached = idsWith(baseline, 'unrun');
  const failsOtherwise = (test: TestResult): boolean => {
    const atStart = baseline.symptoms?.[test.id];
    return atStart === undefined ? unreached.has(test.id) : atStart !== symptomOf(test);
  };
  const changed = failed.filter(failsOtherwise);
  if (changed.length > 0) {
    const shown = changed
      .slice(0, MAX_SYMPTOMS_SHOWN)
      .map(({ message = '' }) => clip(withoutForeignFrames(message), 300));
    notes.push(
      `These do not fail as they did at the start, so the change may have a new bug there: ${nameTests(changed, 10)}. ` +
        `Now: ${oneLine(shown.join(' | '), 900)}`,
    );
  }

  const lastRunner = suite.steps.findLastIndex((step) =>
    runnersOf([step]).some(({ name }) => run.runners.includes(name)),
  );
  const later = lastRunner < 0 ? [] : suite.steps.slice(lastRunner + 1).map(({ words }) => `\`${words.join(' ')}\``);
  if (later.length > 0) {
    notes.push(`These steps come after the failing tests, so nothing shows that they pass: ${nameSome(later, 5)}.`);
  }
  return notes;
}
