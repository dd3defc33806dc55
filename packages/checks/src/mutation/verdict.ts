import { type CheckResult, listLines, oneLine, plural } from '@signoff/core';
import type { Mutant } from '@signoff/ecosystems';
import { percent, rounded } from '../scores/numbers.js';
import type { Coverage } from './coverage.js';
import { mutationsFor } from './mutants.js';
import type { MutantStatus, MutationOutcome } from './new-tests.js';

export interface Measured extends MutationOutcome {
  file: string;
  /** How many mutants the file has, tried or not. */
  possible: number;
  minKilled: number;
  coverage?: Coverage;
}

const MAX_SURVIVORS = 20;

function describe(file: string, { line, before, after }: Mutant): string {
  const change = after === mutationsFor(file)?.emptyStatement ? 'was removed' : `became \`${oneLine(after, 120)}\``;
  return `line ${line}: \`${oneLine(before, 120)}\` ${change}`;
}

export function verdictOf({ file, results, textReaders, possible, minKilled, coverage }: Measured): CheckResult {
  const having = (wanted: MutantStatus): Mutant[] =>
    results.filter(({ status }) => status === wanted).map(({ mutant }) => mutant);
  const killed = having('killed').length + having('crashed').length;
  const unjudged = having('unjudged').length;
  const survivors = having('survived').sort((a, b) => a.start - b.start);
  const total = killed + survivors.length;
  const share = total > 0 ? killed / total : 0;
  const notes = [
    possible === 0 && `${file} has nothing to mutate, so nothing shows that these tests catch bugs.`,
    results.length < possible && `${results.length} of ${possible} possible mutants were tried.`,
    unjudged > 0 && `${plural(unjudged, 'mutant')} did not build, load or run to the end, and did not count.`,
    textReaders.length > 0 &&
      `These tests depend on the source's text, and earned no kills: ${oneLine(textReaders.join(', '), 500)}.`,
    coverage && `The tests cover ${percent(coverage.share)} of the lines of ${file} (${coverage.tool}).`,
  ].filter((note) => typeof note === 'string');
  const metrics = { killed, survived: survivors.length, total, ...(coverage && { coverage: rounded(coverage.share) }) };
  if (possible === 0) {
    return { status: 'pass', summary: 'The tests passed three times; the file has nothing to mutate', notes, metrics };
  }
  // Recursive or tightly knit code crashes under most mutants, so merely calling it could reach the mark.
  const onlyCrashes = minKilled > 0 && killed > 0 && survivors.length > 0 && having('killed').length === 0;
  const passed = share >= minKilled && !onlyCrashes;
  const details = [
    onlyCrashes && 'The tests noticed only crashes and hangs. No assertion caught a wrong result.',
    total === 0 && 'No mutant could be judged. Call the code inside test functions, not while the test file loads.',
    survivors.length > 0 &&
      `The new tests still pass with each of these bugs in ${file}. Add assertions that catch them:`,
    ...listLines(
      survivors.map((mutant) => `- ${describe(file, mutant)}`),
      MAX_SURVIVORS,
      '- ',
    ),
    textReaders.length > 0 && `Tests that read the source's text do not count: ${oneLine(textReaders.join(', '), 500)}`,
    coverage?.missed.length && `Lines that never run: ${oneLine(coverage.missed.join(', '), 300)}`,
  ].filter((line) => typeof line === 'string');
  return {
    status: passed ? 'pass' : 'fail',
    summary: `The new tests killed ${killed} of ${plural(total, 'mutant')} (${percent(share)}; ${percent(minKilled)} needed)${onlyCrashes ? ', none by an assertion' : ''}`,
    ...(details.length > 0 && { details: details.join('\n') }),
    score: rounded(share),
    notes,
    metrics: { ...metrics, share: rounded(share) },
  };
}
