import { type CheckResult, listInline, oneLine, plural } from '@signoff/core';
import { lineRanges } from '../coverage/changed-lines.js';
import { percent, rounded } from '../scores/numbers.js';
import { survivorNotes } from './changed-lines.js';
import type { MutantStatus, MutationOutcome } from './new-tests.js';
import type { Fault } from './planting.js';

export interface VerdictInput extends MutationOutcome {
  file: string;
  /** How many mutants the file has, tried or not. */
  possible: number;
  minKilled: number;
}

function having({ results }: MutationOutcome, wanted: MutantStatus): Fault[] {
  return results.filter(({ status }) => status === wanted).map(({ fault }) => fault);
}

const shareRun = ({ total, missed }: NonNullable<MutationOutcome['lines']>): number => 1 - missed.length / total;

function notesOn(input: VerdictInput): string[] {
  const { file, results, textReaders, possible, lines } = input;
  const unjudged = having(input, 'unjudged').length;
  const neverRun = lines?.missed.length ? ` Lines that never run: ${listInline(lineRanges(lines.missed), 30)}.` : '';
  return [
    possible === 0 && `${file} has nothing to mutate, so nothing shows that these tests catch bugs.`,
    results.length < possible && `${results.length} of ${possible} possible mutants were tried.`,
    unjudged > 0 && `${plural(unjudged, 'mutant')} did not build, load or run to the end, and did not count.`,
    textReaders.length > 0 &&
      `These tests depend on the source's text, and earned no kills: ${oneLine(textReaders.join(', '), 500)}.`,
    lines && `The tests cover ${percent(shareRun(lines))} of the lines of ${file}.${neverRun}`,
    ...survivorNotes(having(input, 'survived')),
  ].filter((note) => typeof note === 'string');
}

export function verdictOf(input: VerdictInput): CheckResult {
  const { file, possible, minKilled, lines } = input;
  const byAssertion = having(input, 'killed').length;
  const killed = byAssertion + having(input, 'crashed').length;
  const survived = having(input, 'survived').length;
  const total = killed + survived;
  const notes = notesOn(input);
  const metrics = { killed, survived, total, ...(lines && { coverage: rounded(shareRun(lines)) }) };
  if (possible === 0) {
    return { status: 'pass', summary: 'The tests passed three times; the file has nothing to mutate', notes, metrics };
  }

  const share = total > 0 ? killed / total : 0;
  // Recursive or tightly knit code crashes under most mutants, so merely calling it could reach the mark.
  const onlyCrashes = minKilled > 0 && killed > 0 && survived > 0 && byAssertion === 0;
  const details = [
    onlyCrashes && 'The tests noticed only crashes and hangs. No assertion caught a wrong result.',
    total === 0 && 'No mutant could be judged. Call the code inside test functions, not while the test file loads.',
    survived > 0 && `The new tests still pass with each of the bugs above in ${file}. Add assertions that catch them.`,
  ].filter((line) => typeof line === 'string');
  const figures = `${killed} of ${plural(total, 'mutant')} (${percent(share)}; ${percent(minKilled)} needed)`;
  return {
    status: share >= minKilled && !onlyCrashes ? 'pass' : 'fail',
    summary: `The new tests killed ${figures}${onlyCrashes ? ', none by an assertion' : ''}`,
    ...(details.length > 0 && { details: details.join('\n') }),
    score: rounded(share),
    notes,
    metrics: { ...metrics, share: rounded(share) },
  };
}
