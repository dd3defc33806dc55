// Which of the changes since the start are not this run's work.
import type { OutsideEdit, Revision, Subject } from '@signoff/core';
import { type Journal, currentRevision, entriesOf, startOf } from '../rules/index.js';
import type { Team } from '../team/team.js';

interface Span {
  from: Revision;
  to: Revision;
  /** The run had ended, and had not been resumed yet. */
  whileStopped: boolean;
}

/** The way from the start to now, cut wherever the subject changed while the run was stopped. */
function spansOf(journal: Journal): Span[] {
  const { revision: start } = startOf(journal);
  let spans: Span[] = [];
  for (const { revision, whileStopped = false } of entriesOf(journal, 'revision')) {
    const last = spans.at(-1);
    // Back at the start, as after an undo, nothing that came before is left.
    if (revision === start) spans = [];
    else if (last?.whileStopped === whileStopped) last.to = revision;
    else spans.push({ from: last?.to ?? start, to: revision, whileStopped });
  }
  return spans;
}

export async function changedFiles(subject: Subject | undefined, from: Revision, to: Revision): Promise<string[]> {
  const changes = from === to ? [] : await subject?.changes?.(from, to);
  return changes?.map(({ path }) => path) ?? [];
}

/** A subject can tell agents from people, but not one run's agents from another's. */
async function editsWhileStopped(subject: Subject, journal: Journal): Promise<OutsideEdit[]> {
  const spans = spansOf(journal);
  if (!spans.some(({ whileStopped }) => whileStopped)) return [];
  const changes = await Promise.all(
    spans.map(async (span) => ({ ...span, files: new Set(await changedFiles(subject, span.from, span.to)) })),
  );
  const differing = await changedFiles(subject, startOf(journal).base, currentRevision(journal));
  return differing.flatMap((path): OutsideEdit[] => {
    const touching = changes.filter(({ files }) => files.has(path));
    const theirs = touching.filter(({ whileStopped }) => whileStopped);
    if (theirs.length === 0) return [];
    const diff = async (): Promise<string> =>
      (await Promise.all(theirs.map(({ from, to }) => subject.diff(from, to)))).join('');
    return [{ path, by: 'user', shared: theirs.length < touching.length, diff }];
  });
}

/** Empty where the run judges a change that is already made: there the user is the author. */
export async function outsideEditsOf({ subject, rules }: Team, journal: Journal): Promise<OutsideEdit[]> {
  const { base, revision } = startOf(journal);
  if (!subject || base !== revision || !rules.roster.some(({ role }) => role === 'author')) return [];
  const known = (await subject.outsideEdits?.(base)) ?? [];
  const paths = new Set(known.map(({ path }) => path));
  return [...known, ...(await editsWhileStopped(subject, journal)).filter(({ path }) => !paths.has(path))];
}
