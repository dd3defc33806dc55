// Which files belong in revisions, and so before the reviewers. What a file is counts for more than its folder's name.
import { posix } from 'node:path';
import { escapeRegExp } from '@signoff/core';
import {
  isNeverCompiled,
  isOutput,
  isReport,
  isSource,
  isTestSupport,
  isToolOutput,
  mattersThoughIgnored,
  outputFolder,
  steersTests,
} from '@signoff/ecosystems';
import type { Activity, UnrecordedFile } from './state.js';

/** A file outside revisions that has just been made, changed or deleted. */
export interface Candidate {
  file: string;
  ignored: boolean;
  /** Undefined when the user did it. */
  activity: Activity | undefined;
  /** Whether a file has the same bytes as one that revisions hold. */
  isCopy(this: void, file: string): Promise<boolean>;
}

const WRITES = String.raw`(>|\b(sed|perl|tee|cp|mv|touch|patch|ln|mkdir|open|writeFileSync|write_text)\b)[^;&|\n]*?(?<![\w.-])`;

/** Whether a command writes to this name itself, as opposed to running a build that does. */
function writesTo(command: string, name: string): boolean {
  if (!command.includes(name)) return false;
  return new RegExp(`${WRITES}${escapeRegExp(name)}(?![\\w.-])`).test(command);
}

function isByHand({ file, ignored, activity }: Candidate): boolean {
  if (isReport(file)) return false;
  const names = [file, outputFolder(file, ignored) ?? file].map((name) => posix.basename(name));
  return names.some((name) => writesTo(activity?.command ?? '', name));
}

/** Whether a file among build output is source that no build made. Builds copy such files, but do not write them. */
async function isStraySource({ file, isCopy }: Candidate): Promise<boolean> {
  return isNeverCompiled(file) && !(await isCopy(file));
}

/** For a file that git would commit: whether it is only a report, or data in a folder that one tool keeps. */
function isByproduct(file: string): boolean {
  return !isSource(file) && !isTestSupport(file) && (isReport(file) || isToolOutput(file));
}

export async function admitsNew(candidate: Candidate): Promise<boolean> {
  const { file, ignored, activity } = candidate;
  if (!activity) return !ignored || mattersThoughIgnored(file);
  if (activity.kind === 'check') {
    if (ignored) return steersTests(file) && mattersThoughIgnored(file);
    // It may be the user's, saved while the tests ran.
    return isOutput(file, false) ? isStraySource(candidate) : steersTests(file) || isSource(file);
  }
  if (!ignored) return !isByproduct(file) || isByHand(candidate);
  return !isOutput(file, true) || isByHand(candidate) || isStraySource(candidate);
}

export async function admitsChanged(candidate: Candidate, was: UnrecordedFile): Promise<boolean> {
  const { file, ignored, activity } = candidate;
  if (!activity) return !ignored && (!isOutput(file, false) || isStraySource(candidate));
  // With no copy of the original, the file would look new, and undoing the run would delete it.
  if (was.own && was.entry === undefined) return false;
  if (activity.kind === 'check') return !ignored && isStraySource(candidate);
  if (isByHand(candidate)) return true;
  if (isOutput(file, ignored)) return isStraySource(candidate);
  return !was.generated || isSource(file);
}

/** Whether a check may rewrite this untracked file, which revisions hold, without making a new revision. */
export function isRegenerated(file: string, ignored: boolean): boolean {
  if (isSource(file)) return ignored && isOutput(file, true) && !isNeverCompiled(file);
  return isOutput(file, ignored) || (ignored && !steersTests(file));
}
