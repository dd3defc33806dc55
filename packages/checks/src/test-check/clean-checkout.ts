// Whether a change passes only because of something in the folder that a clean checkout would lack.
import path from 'node:path';
import type { CheckResult } from '@signoff/core';
import { splitLines } from '@signoff/core/system';
import { isImportLine, isOutput, isProjectData, isReport } from '@signoff/ecosystems';
import type { LooseFile } from '@signoff/workspace';
import { type ChangedFile, textOf } from '../change/change.js';
import { testFilesFor } from './affected-tests.js';
import { type PassingRevision, runSuite } from './context.js';
import { nameSome } from './describe-run.js';
import { failedTests, failureOf, type RunFailure } from './run-failure.js';

const NOT_READ_BY_CODE = /\.(md|rst|lock|sum)$|ignore$|-lock\./;
const QUOTED = /(['"`]).*?\1/g;

export interface CleanCheckoutResult {
  notes: string[];
  failure?: Pick<CheckResult, 'summary' | 'details'>;
}

/**
 * Costs a run only if the change newly refers to a loose file. One that the user's git ignores may be meant to be made
 * on each machine, so it is only named. One that an earlier run left behind hides a failure.
 */
export async function checkCleanCheckout(passing: PassingRevision): Promise<CleanCheckoutResult> {
  const { workspace, revision, suite, criteria, run, emit } = passing;
  const { needed, referrers } = await looseFilesReferredTo(passing);
  if (needed.length === 0) return { notes: [] };

  const affected = referrers.map((file) => testFilesFor([file], run));
  const files =
    suite.selects && affected.every((found) => found.length > 0) ? [...new Set(affected.flat())] : undefined;
  async function failureWithout(without: readonly string[]): Promise<RunFailure | undefined> {
    const tried = await workspace.inVersion(revision, (copy) => runSuite(passing, suite, copy, { files }), { without });
    // A part of the suite may well miss a coverage threshold.
    const counts = !files || tried.buildFailed || failedTests(tried, criteria).length > 0;
    return counts ? failureOf(tried, criteria) : undefined;
  }

  emit({ type: 'progress', message: 'Running the tests as in a clean checkout' });
  const paths = needed.map((file) => file.path);
  const failure = await failureWithout(paths);
  // If they fail with those files too, it is the copy that they cannot pass in.
  if (!failure || (await failureWithout([]))) return { notes: [] };

  const named = nameSome(paths, 10);
  if (needed.some((file) => file.kind === 'ignored' || isOutput(file.path, false))) {
    return { notes: [`A clean clone will fail: the tests pass only with ${named}, which git does not track.`] };
  }
  const advice = `The tests pass here only because of ${named}, which is no part of the change. Make the code work without it, or put a file there that git tracks.`;
  return {
    notes: [],
    failure: {
      summary: `In a clean checkout, without ${named}: ${failure.summary}`,
      details: `${advice}\n\n${failure.details}`,
    },
  };
}

async function looseFilesReferredTo(passing: PassingRevision): Promise<{ needed: LooseFile[]; referrers: string[] }> {
  const { workspace, revision, change } = passing;
  const loose = passing.looseFiles.filter((file) => !isReport(file.path));
  if (loose.length === 0) return { needed: [], referrers: [] };

  const referrersOf = new Map<string, string>();
  for (const file of change.files) {
    for (const name of await newReferences(file)) referrersOf.set(name, file.path);
  }
  const loosePaths = new Set(loose.map((file) => file.path));
  const tracked = (await workspace.filesAt(revision)).filter((file) => !loosePaths.has(file));
  const trackedNames = new Set(tracked.flatMap(namesAlong));

  const referrers = new Set<string>();
  const needed = loose.filter((file) => {
    const used = namesAlong(file.path).filter((name) => referrersOf.has(name));
    // Built output repeats the names of the source, so such a name counts only together with its folder's.
    const isMeant =
      used.some((name) => !trackedNames.has(name)) || (used.length > 1 && used.at(-1) === namesAlong(file.path).at(-1));
    if (isMeant) for (const name of used) referrers.add(referrersOf.get(name)!);
    return isMeant;
  });
  return { needed, referrers: [...referrers] };
}

/** The first word of each part of a path: `lib` and `ops` for `lib/ops.py`. */
function namesAlong(file: string): string[] {
  return file.split(path.posix.sep).map((part) => /[\w-]+/.exec(part)?.[0] ?? part);
}

/** The words in a file's imports and strings that the change has brought there. */
async function newReferences(file: ChangedFile): Promise<string[]> {
  if (file.kind === 'deleted' || NOT_READ_BY_CODE.test(file.path) || isProjectData(file.path)) return [];
  const referencesIn = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => (isImportLine(line) ? line : (line.match(QUOTED) ?? []).join(' ')).match(/[\w-]+/g) ?? []);
  const old = new Set(referencesIn(splitLines(textOf(await file.before()))));
  return referencesIn(splitLines(textOf(await file.after()))).filter((word) => !old.has(word));
}
