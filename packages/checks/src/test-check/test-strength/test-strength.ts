// Are the tests as strong as they were? Where old tests were edited, renamed or merged, planted bugs decide.
import { plural } from '@signoff/core';
import { type TestResult, leafName } from '@signoff/ecosystems';
import type { Comparison, Miss, StandInRule } from '../../mutation/compare-tests.js';
import { describeFault } from '../../mutation/planting.js';
import { withStatus } from '../../suites/results.js';
import type { PassingRevision } from '../context.js';
import type { LostTest } from '../original-tests/lost-tests.js';
import { type OriginalsResult, changesToUndo } from '../original-tests/original-tests.js';
import { nameSome, nameTests } from '../results/describe-run.js';
import type { AllowedChanges } from '../test-changes/allowed-changes.js';
import { changesHolding } from '../test-changes/test-changes.js';
import { compareEditedTests, isRenaming } from './compare-edited-tests.js';
import { type EditedFile, editedFiles } from './edited-tests.js';

export interface Strength {
  /** Without the lost tests that others have taken over from, and with `weakened` if they may catch less. */
  originals: OriginalsResult;
  notes: string[];
}

interface Scope {
  edited: EditedFile[];
  /** Old tests whose ids the revision lacks. */
  gone: TestResult[];
  /** Tests with ids that the start did not have. */
  added: TestResult[];
}

export async function checkTestStrength(
  passing: PassingRevision,
  allowed: AllowedChanges,
  originals: OriginalsResult,
): Promise<Strength> {
  const scope = await scopeOf(passing, allowed, originals);
  const paths = scope?.edited.filter(({ mayWeaken }) => mayWeaken).map(({ change }) => change.path) ?? [];
  if (!scope || paths.length === 0) return { originals, notes: [] };

  passing.emit({ type: 'progress', message: 'Comparing the edited tests with the originals on planted bugs' });
  const standIns = standInRule(scope);
  const comparison = await compareEditedTests(passing, allowed, scope.edited, standIns);
  const where = nameSome(paths, 5);
  const needsApproval = (summary: string, evidence: string): Strength => ({
    originals: { ...originals, weakened: { paths, summary, evidence } },
    notes: [],
  });
  const weakening = weakeningIn(comparison);
  if (weakening) return needsApproval(`The tests in ${nameSome(paths)} catch less than they did`, weakening);
  if (comparison.ranOutOfTime && !isRenaming(scope.edited, standIns)) {
    return needsApproval(
      `The edited tests in ${nameSome(paths)} are too slow to be compared with the originals`,
      `There was time for ${plural(comparison.tried.length, 'planted bug')}, too few to show that they catch as much.`,
    );
  }
  if (comparison.caught === 0) {
    return {
      originals,
      notes: [`No planted bug could show whether the tests in ${where} are as strong as they were.`],
    };
  }
  if (comparison.replaced.size < standIns.needed) return { originals, notes: [] };

  const lostToTestChanges = originals.lostToTestChanges.filter(({ test }) => !scope.gone.includes(test));
  const note =
    `The edits to ${where} need no approval: of ${plural(comparison.tried.length, 'bug')} planted in the source, ` +
    'the new tests catch every one that the originals catch.';
  return { originals: { ...originals, lostToTestChanges }, notes: [note] };
}

function describeMiss({ fault, caughtBy }: Miss): string {
  const who = caughtBy.length > 0 ? `In the originals, ${nameTests(caughtBy)} caught it.` : 'The originals hung on it.';
  return `${describeFault(fault)}. ${who}`;
}

function weakeningIn({ slip, caught, leftToOthers }: Comparison): string | undefined {
  if (slip) return `This bug now slips through: ${describeMiss(slip)}`;
  // A test that has been emptied is as good as deleted, whatever other tests catch.
  const [miss] = leftToOthers;
  if (!miss || leftToOthers.length < caught) return undefined;
  return `The edited tests now catch none of the planted bugs, such as ${describeMiss(miss)}`;
}

/** Leaves out the files that the user will be asked about in any case. */
async function scopeOf(
  passing: PassingRevision,
  allowed: AllowedChanges,
  { lostToTestChanges, failure, hadOwnRun }: OriginalsResult,
): Promise<Scope | undefined> {
  if (!hadOwnRun || (failure && lostToTestChanges.length === 0)) return undefined;
  const changes = changesToUndo(passing, allowed);
  const edited = await editedFiles(passing, changes);
  const oldIds = new Set(passing.baseline.tests.map(({ id }) => id));
  const added = passing.run.tests.filter(({ id }) => !oldIds.has(id));

  const isGone = ({ test, how }: LostTest): boolean =>
    how === 'missing' && /passed|skipped/.test(test.status) && changesHolding(test, changes).length > 0;
  const missing = lostToTestChanges.filter(isGone).map(({ test }) => test);
  const hasStandIns = edited.some(({ edit }) => edit?.written.length) || added.length > 0;
  const skipsMore = withStatus(added, 'skipped').length > withStatus(missing, 'skipped').length;
  const replaceable = hasStandIns && !skipsMore ? missing : [];

  const forTheUser = lostToTestChanges.filter(({ test }) => !replaceable.includes(test));
  const asked = new Set(forTheUser.flatMap(({ test }) => changesHolding(test, changes)));
  const isAsked = ({ change }: EditedFile): boolean =>
    asked.has(change) || (forTheUser.length > 0 && change.role === 'support');
  return {
    edited: edited.filter((file) => !isAsked(file)),
    gone: replaceable.filter((test) => !changesHolding(test, changes).some((change) => asked.has(change))),
    added,
  };
}

/**
 * With a new test for each that is gone, one that is seen to be replaced will do. With fewer, tests were either merged
 * or deleted, and only a bug that both catch shows a merge. A test that keeps its name in another place has moved.
 */
function standInRule({ edited, gone, added }: Scope): StandInRule {
  const lastName = ({ name }: TestResult): string | undefined => name.split(/::| > /).at(-1);
  const newNames = added.map(lastName);
  const unmoved = gone.filter((test) => {
    const namesake = newNames.indexOf(lastName(test));
    if (namesake >= 0) newNames.splice(namesake, 1);
    return namesake < 0;
  });
  const isOneForOne = added.length >= gone.length;
  const addedIds = new Set(added.map(({ id }) => id));
  const written = new Set(edited.flatMap(({ edit }) => edit?.written ?? []));
  return {
    gone: new Set((isOneForOne ? gone : unmoved).map(({ id }) => id)),
    needed: isOneForOne ? Math.min(gone.length, 1) : unmoved.length,
    isStandIn: (test) => addedIds.has(test.id) || written.has(leafName(test)),
  };
}
