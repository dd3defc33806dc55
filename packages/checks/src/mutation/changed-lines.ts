// Bugs in the changed lines that the tests run.
import { listLines, plural } from '@signoff/core';
import type { MeasuredFile } from '../coverage/changed-lines.js';
import { mutantsOf, takeInTurn } from './mutants.js';
import {
  type Fault,
  type RunTests,
  canMutate,
  describeFault,
  faultStatus,
  preparePlanting,
  sourceFile,
  whileThereIsTime,
} from './planting.js';

const MAX_FAULTS = 12;
const MAX_SECONDS = 120;
const MAX_SURVIVORS_LISTED = 20;

export interface MutationTally {
  killed: number;
  survivors: Fault[];
  /** Set when no test passes in the copy that the bugs go into, so that none could be tried. */
  cannotRun?: boolean;
}

/** A fair sample of the faults in the changed lines, but for those that are known not to run. */
export async function faultsInChange(files: readonly Pick<MeasuredFile, 'file' | 'notRun'>[]): Promise<Fault[]> {
  const byFile: Fault[][] = [];
  for (const { file, notRun } of files) {
    const content = await file.after();
    if (!canMutate(file.path, content)) continue;
    const source = sourceFile(file.path, content);
    const lines = new Set((await file.lines()).added.map(({ number }) => number));
    for (const line of notRun) lines.delete(line);
    const mutants = (await mutantsOf(source.path, source.text)).filter(({ line }) => lines.has(line));
    if (mutants.length > 0) byFile.push(mutants.map((mutant) => ({ ...mutant, source })));
    if (byFile.length >= MAX_FAULTS) break;
  }
  return takeInTurn(byFile).slice(0, MAX_FAULTS);
}

/** The test files in `likely` get each fault first, and the whole suite gets those that they miss. */
export async function tryFaults(faults: Fault[], runTests: RunTests, likely: string[]): Promise<MutationTally> {
  const planting = await preparePlanting(faults, runTests);
  const { trusted, options } = planting;
  const tally: MutationTally = { killed: 0, survivors: [] };
  if (trusted.size === 0) return { ...tally, cannotRun: true };
  for (const fault of whileThereIsTime(faults, MAX_SECONDS)) {
    const statusWith = async (files?: string[]) =>
      faultStatus(await runTests(planting.plant(fault), { ...options, files }), trusted);
    const isCaughtEarly = likely.length > 0 && (await statusWith(likely)) === 'caught';
    const status = isCaughtEarly ? 'caught' : await statusWith();
    if (status === 'caught') tally.killed++;
    if (status === 'survived') tally.survivors.push(fault);
  }
  return tally;
}

/** A sentence for each, in the order of the source. */
export function survivorNotes(survivors: readonly Fault[]): string[] {
  const sorted = survivors.toSorted((a, b) => a.source.path.localeCompare(b.source.path) || a.start - b.start);
  return listLines(
    sorted.map((fault) => `No test catches this bug: ${describeFault(fault)}.`),
    MAX_SURVIVORS_LISTED,
  );
}

export function tallyNote({ killed, survivors, cannotRun }: MutationTally): string {
  if (cannotRun) return 'No bug could be tried, as no test passes in a copy of the folder with its source reworded.';
  const total = killed + survivors.length;
  if (total === 0) return 'No bug could be planted in the changed lines that the tests run.';
  return `The tests catch ${killed} of ${plural(total, 'bug')} planted in the changed lines.`;
}
