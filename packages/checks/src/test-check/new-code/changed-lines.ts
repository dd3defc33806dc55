// What a pass says about the changed lines: whether the tests run them, and whether they would notice a bug there.
import { type CheckResult, listLines, plural } from '@signoff/core';
import { breakingLine, isTestFile } from '@signoff/ecosystems';
import type { ChangedFile } from '../../change/change.js';
import {
  type ChangeCoverage,
  coverageNotes,
  coverageOfChange,
  missedPlaces,
  totalsOf,
} from '../../coverage/changed-lines.js';
import {
  type MutationTally,
  faultsInChange,
  survivorNotes,
  tallyNote,
  tryFaults,
} from '../../mutation/changed-lines.js';
import { canMutate } from '../../mutation/planting.js';
import { percent } from '../../scores/numbers.js';
import { idsWith } from '../../suites/results.js';
import { type PassingRevision, changedSource, runSuite, testsInCopy } from '../context.js';
import { affectedTestFiles, testFilesFor } from '../results/affected-tests.js';
import { nameSome } from '../results/describe-run.js';
import { failedTests } from '../results/run-failure.js';

type Failure = Pick<CheckResult, 'status' | 'summary' | 'details'>;

export interface ChangedLinesEvidence extends Pick<CheckResult, 'changedLines' | 'metrics'> {
  notes: string[];
  /** Set when the change falls short of a mark that the user has set. */
  failure?: Failure;
}

const namesOf = (files: readonly ChangedFile[]): string =>
  nameSome(
    files.map(({ path }) => path),
    5,
  );

export async function checkChangedLines(passing: PassingRevision): Promise<ChangedLinesEvidence> {
  const { minCovered, mutate, minKilled } = passing.options;
  const coverage = await coverageOfChange(changedSource(passing), passing.run.linesRun);
  const changedLines = totalsOf(coverage);
  const notes = coverageNotes(coverage);
  const shortfall = minCovered ? coverageShortfall(coverage, minCovered) : undefined;
  if (shortfall) return { changedLines, notes, failure: shortfall };

  notes.push(...(await breakSourceOnPurpose(passing, coverage.unmeasured)));
  const hasChangedCode = coverage.measured.length + coverage.unmeasured.length > 0;
  if (!mutate || !hasChangedCode) return { changedLines, notes };

  const unsupported = await filesWithoutFaults(coverage);
  if (minKilled && unsupported.length > 0) {
    const summary = `No bugs can be planted in ${namesOf(unsupported)}, so --min-killed cannot be met. Set it to 0.`;
    return { changedLines, notes, failure: { status: 'error', summary } };
  }
  const tally = await plantBugs(passing, coverage);
  const metrics = { killed: tally.killed, survived: tally.survivors.length };
  const failure = minKilled ? killShortfall(tally, coverage, minKilled) : undefined;
  if (!failure) notes.push(tallyNote(tally), ...survivorNotes(tally.survivors));
  return { changedLines, notes, metrics, failure };
}

function coverageShortfall(coverage: ChangeCoverage, minCovered: number): Failure | undefined {
  const totals = totalsOf(coverage);
  if (!totals || coverage.unmeasured.length > 0) {
    const what = `Which lines the tests run cannot be measured in ${namesOf(coverage.unmeasured)}`;
    return { status: 'error', summary: `${what}, so --min-covered cannot be met. Set it to 0.` };
  }
  const { run, total } = totals;
  if (total === 0 || run / total >= minCovered) return undefined;
  const places = listLines(
    missedPlaces(coverage).map((place) => `- ${place}`),
    100,
    '- ',
  );
  return {
    status: 'fail',
    summary: `The tests pass, but run ${run} of ${plural(total, 'changed line')} (${percent(run / total)}; ${percent(minCovered)} needed)`,
    details: [
      'Add tests that run these lines and check what they do, or remove the code if it is not needed:',
      ...places,
    ].join('\n'),
  };
}

function killShortfall(tally: MutationTally, coverage: ChangeCoverage, minKilled: number): Failure | undefined {
  const { killed, survivors, cannotRun } = tally;
  if (cannotRun) return { status: 'error', summary: `${tallyNote(tally)} So --min-killed cannot be met. Set it to 0.` };
  const total = killed + survivors.length;
  const lines = totalsOf(coverage);
  // Otherwise writing no test at all would be the way to pass.
  if (total === 0 && lines && lines.missed.length > 0) {
    return {
      status: 'fail',
      summary: 'The tests pass, but do not run the changed code, so they catch no bug in it',
      details: 'Add tests that run the changed lines and assert what they do.',
    };
  }
  if (total === 0 || killed / total >= minKilled) return undefined;
  return {
    status: 'fail',
    summary: `The tests pass, but catch ${killed} of ${plural(total, 'planted bug')} (${percent(killed / total)}; ${percent(minKilled)} needed)`,
    details: [...survivorNotes(survivors), 'Add assertions that catch these bugs.'].join('\n'),
  };
}

async function filesWithoutFaults({ measured, unmeasured }: ChangeCoverage): Promise<ChangedFile[]> {
  const found: ChangedFile[] = [];
  for (const file of [...measured.map((each) => each.file), ...unmeasured]) {
    if (!canMutate(file.path, await file.after())) found.push(file);
  }
  return found;
}

async function plantBugs(passing: PassingRevision, { measured, unmeasured }: ChangeCoverage): Promise<MutationTally> {
  const { workspace, revision, suite, baseline, change, run, emit } = passing;
  const loaded = measured.filter((file) => file.loaded);
  const faults = await faultsInChange([...loaded, ...unmeasured.map((file) => ({ file, notRun: [] }))]);
  if (faults.length === 0) return { killed: 0, survivors: [] };

  emit({ type: 'progress', message: `Planting ${plural(faults.length, 'bug')} in the changed lines` });
  const affected = suite.selects ? affectedTestFiles(baseline, change).filter(isTestFile) : [];
  const isWorthGoingFirst = affected.length * 2 <= new Set(run.tests.map((test) => test.file)).size;
  return workspace.inVersion(revision, (copy) =>
    tryFaults(faults, testsInCopy(passing, suite, copy), isWorthGoingFirst ? affected : []),
  );
}

/** For source whose lines could not be measured. If the tests still pass with it broken, they test something else. */
async function breakSourceOnPurpose(passing: PassingRevision, files: readonly ChangedFile[]): Promise<string[]> {
  const { workspace, revision, suite, criteria, run, emit } = passing;
  if (files.length === 0) return [];

  const paths = files.map(({ path }) => path);
  const named = suite.selects ? testFilesFor(paths, run) : [];
  const expected = run.tests.filter(({ file = '' }) => named.length === 0 || named.includes(file));
  const isPart = expected.length < run.tests.length;
  emit({ type: 'progress', message: 'Checking that the tests load the changed source' });
  const broken = await workspace.inVersion(revision, async (copy) => {
    for (const file of files) {
      const ending = Buffer.from(`\n${breakingLine(file.path)}\n`);
      await copy.writeFile(file.path, Buffer.concat([(await file.after()) ?? Buffer.of(), ending]));
    }
    return runSuite(passing, suite, copy, { bail: run.exitCode === 0, files: isPart ? named : undefined });
  });

  const fewerPassed = idsWith(broken, 'passed').size < idsWith({ tests: expected }, 'passed').size;
  const endedOtherwise = !isPart && broken.exitCode !== run.exitCode;
  if (fewerPassed || endedOtherwise || failedTests(broken, criteria).length > 0) return [];
  return [
    `The tests ${isPart ? `in ${nameSome(named)} ` : ''}do not load this code: they still pass with ${namesOf(files)} broken on purpose.`,
  ];
}
