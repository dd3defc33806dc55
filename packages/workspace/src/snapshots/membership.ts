import { posix } from 'node:path';
import { escapeRegExp } from '@signoff/core';
import { isOutput, isReport, isSource, mattersThoughIgnored, outputFolder, steersTests } from '@signoff/ecosystems';
import type { Activity, UnrecordedFile } from './state.js';

const WRITES = String.raw`(>|\b(sed|perl|tee|cp|mv|touch|patch|ln|mkdir|open|writeFileSync)\b)[^;&|\n]*?(?<![\w.-])`;

/** Whether a command writes to this name itself, as opposed to running a build that does. */
function writesTo({ command = '' }: Activity, name: string): boolean {
  if (!command.includes(name)) return false;
  return new RegExp(`${WRITES}${escapeRegExp(name)}(?![\\w.-])`).test(command);
}

function isByHand(file: string, ignored: boolean, activity: Activity): boolean {
  if (isReport(file)) return false;
  return writesTo(activity, posix.basename(outputFolder(file, ignored) ?? file));
}

/** Whether a file that has just appeared belongs in revisions. With no activity, the user made it. */
export function admitsNew(file: string, ignored: boolean, activity: Activity | undefined): boolean {
  if (!activity) return !ignored || mattersThoughIgnored(file);
  if (activity.kind === 'command') return !isOutput(file, ignored) || isByHand(file, ignored, activity);
  return steersTests(file) && (ignored ? mattersThoughIgnored(file) : !isOutput(file, false));
}

/** Whether a file outside revisions, which has just been changed or deleted, belongs in them from now on. */
export function admitsChanged(file: string, was: UnrecordedFile, activity: Activity | undefined): boolean {
  if (!activity) return !was.ignored && !isOutput(file, false);
  // With no copy of the original, the file would look new, and undoing the run would delete it.
  if (activity.kind === 'check' || (was.own && was.entry === undefined)) return false;
  if (isByHand(file, was.ignored, activity)) return true;
  if (isOutput(file, was.ignored)) return false;
  return !was.generated || (!was.ignored && isSource(file));
}

/** Whether a check may rewrite this untracked file, which revisions hold, without making a new revision. */
export function isRegenerated(file: string, ignored: boolean): boolean {
  return isOutput(file, ignored) || (ignored && !steersTests(file) && !isSource(file));
}
