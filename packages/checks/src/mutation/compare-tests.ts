// Puts two versions of some tests to the same bugs, to see whether the new ones catch all that the old ones do.
import type { TestResult } from '@signoff/ecosystems';
import { isGreen } from '../suites/results.js';
import { type Fault, type RunTests, failuresIn, faultStatus, preparePlanting } from './planting.js';

/** A round ends after this long if it has tried enough bugs, and after `MAX_SECONDS` in any case. */
const USUAL_SECONDS = 90;
const MAX_SECONDS = 240;
/** Fewer than this, out of more, show too little. */
const ENOUGH_FAULTS = 8;

export interface TestVersions {
  before: RunTests;
  after: RunTests;
  /** More of the new tests, for a bug that `after` misses. */
  wider: RunTests;
}

/** What has to be seen of tests that were renamed or merged. */
export interface StandInRule {
  /** The ids of old tests that are gone. */
  gone: ReadonlySet<string>;
  /** How many of those must be seen to have a stand-in. */
  needed: number;
  /** Whether the test is new or rewritten, so that it may stand in for one that is gone. */
  isStandIn: (test: TestResult) => boolean;
}

const NO_STAND_INS: StandInRule = { gone: new Set(), needed: 0, isStandIn: () => false };

export interface Miss {
  fault: Fault;
  /** The old tests that fail on it. */
  caughtBy: TestResult[];
}

export interface Comparison {
  /** The bugs that the tests were put to, and how many of those the new ones caught. */
  tried: Fault[];
  caught: number;
  /** Of the tests that are gone, those that caught a bug which a stand-in now catches. */
  replaced: Set<string>;
  /** Of `caught`, those that the edited tests no longer catch, but others do. */
  leftToOthers: Miss[];
  /** Set when the time was up before enough bugs were tried. */
  ranOutOfTime: boolean;
  /** The first bug that the old tests catch and the new ones miss. */
  slip?: Miss;
}

export function nothingCompared({ ranOutOfTime }: Pick<Comparison, 'ranOutOfTime'>): Comparison {
  return { tried: [], caught: 0, replaced: new Set(), leftToOthers: [], ranOutOfTime };
}

/** Runs one version of the tests on a bug. Nothing is prepared until the first call. */
function tester(runTests: RunTests, faults: readonly Fault[], { mayBail }: { mayBail: boolean }) {
  let prepared: ReturnType<typeof preparePlanting> | undefined;
  return async (fault: Fault) => {
    const { plant, trusted, options } = await (prepared ??= preparePlanting(faults, runTests));
    // Tests that fail whenever the source is touched catch no bug.
    if (trusted.size === 0) return { status: 'survived', failures: [] };
    const run = await runTests(plant(fault), { ...options, bail: mayBail && options.bail });
    // Nor do those that leave themselves out when it is wrong.
    const status = faultStatus(run, trusted);
    return { status: status === 'unjudged' && isGreen(run) ? 'survived' : status, failures: failuresIn(run, trusted) };
  };
}

/** The new tests go first, as a bug that they catch needs no other run. */
export async function compareTests(
  faults: readonly Fault[],
  versions: TestVersions,
  { gone, needed, isStandIn }: StandInRule = NO_STAND_INS,
): Promise<Comparison> {
  const mayBail = gone.size === 0;
  const tryAfter = tester(versions.after, faults, { mayBail });
  const tryBefore = tester(versions.before, faults, { mayBail });
  const tryWider = tester(versions.wider, faults, { mayBail: true });

  const comparison = nothingCompared({ ranOutOfTime: false });
  const start = performance.now();
  for (const fault of faults) {
    const seconds = (performance.now() - start) / 1000;
    const hasEnough = comparison.tried.length >= ENOUGH_FAULTS;
    if (hasEnough && seconds > USUAL_SECONDS && comparison.replaced.size >= needed) break;
    if (seconds > MAX_SECONDS) return { ...comparison, ranOutOfTime: !hasEnough };

    const after = await tryAfter(fault);
    if (after.status === 'unjudged') continue;
    comparison.tried.push(fault);
    if (after.status === 'caught') {
      comparison.caught++;
      if (comparison.replaced.size >= needed || !after.failures.some(isStandIn)) continue;
      for (const { id } of (await tryBefore(fault)).failures) if (gone.has(id)) comparison.replaced.add(id);
      continue;
    }

    const before = await tryBefore(fault);
    if (before.status !== 'caught') continue;
    const miss = { fault, caughtBy: before.failures };
    if ((await tryWider(fault)).status !== 'caught') return { ...comparison, slip: miss };
    comparison.caught++;
    comparison.leftToOthers.push(miss);
  }
  return comparison;
}
