import path from 'node:path';
import { plural } from '@signoff/core';
import parseDiff from 'parse-diff';
import type { ChangedFile } from '../view/changes.js';
import { count } from '../view/figures.js';
import type { Contents, ReviewComment } from './contents.js';

export interface DiffRow {
  kind: 'hunk' | 'add' | 'del' | 'normal';
  before?: number;
  after?: number;
  /** With its leading sign. */
  text: string;
  comments: ReviewComment[];
  /** Set on a changed line that no test runs. */
  notRun?: boolean;
}

export interface AnnotatedFile extends ChangedFile {
  rows: DiffRow[];
  /** Findings in this file whose line is not among the rows. */
  elsewhere: ReviewComment[];
  cut: boolean;
}

export interface Limits {
  files: number;
  /** Characters of diff, in all and for one file. */
  total: number;
  perFile: number;
}

const MAX_ROW_LENGTH = 2000;
/** Each row has markup around it, so a short one counts as this long. */
const MIN_ROW_COST = 20;
const MAX_COMMENTS = 500;

function rowsOf(hunks: string): DiffRow[] {
  return (parseDiff(hunks)[0]?.chunks ?? []).flatMap(({ content, changes }) => [
    { kind: 'hunk' as const, text: content, comments: [] },
    ...changes.map((change): DiffRow => {
      const row = { kind: change.type, text: change.content.replace(/\r$/, ''), comments: [] };
      if (row.text.startsWith('\\')) return { ...row, kind: 'hunk' };
      if (change.type === 'normal') return { ...row, before: change.ln1, after: change.ln2 };
      return { ...row, [change.type === 'add' ? 'after' : 'before']: change.ln };
    }),
  ]);
}

/** The lines that fit in `room` characters, with very long ones shortened. A huge diff is never split whole. */
function linesThatFit(hunks: string, room: number): { text: string; size: number; cut: boolean } {
  const lines: string[] = [];
  let size = 0;
  let start = 0;
  let shortened = false;
  while (start < hunks.length && size < room) {
    const newline = hunks.indexOf('\n', start);
    const end = newline < 0 ? hunks.length : newline;
    let line = hunks.slice(start, end);
    if (line.length > MAX_ROW_LENGTH) {
      line = `${line.slice(0, MAX_ROW_LENGTH)} [line cut]`;
      shortened = true;
    }
    lines.push(line);
    size += Math.max(MIN_ROW_COST, line.length);
    start = end + 1;
  }
  return { text: lines.join('\n'), size, cut: shortened || start < hunks.length };
}

const fileOf = (comment: ReviewComment): string => path.posix.normalize(comment.path ?? '');

/** The diff with each finding and each mark at its line, as far as the limits reach. `omitted` says what they left out. */
export function annotate(
  { changes, comments, result }: Contents,
  limits: Limits,
): { files: AnnotatedFile[]; omitted?: string } {
  const placed = comments.toSorted((a, b) => Number(a.earlier) - Number(b.earlier)).slice(0, MAX_COMMENTS);
  const commented = new Set(placed.map(fileOf));
  const wanted = changes.files.toSorted((a, b) => Number(commented.has(b.path)) - Number(commented.has(a.path)));
  let room = limits.total;
  const files = wanted.slice(0, limits.files).map((file) => {
    const { text, size, cut } = linesThatFit(file.hunks, Math.min(room, limits.perFile));
    room -= size;
    const rows = rowsOf(text);
    const missed = result.changedLines?.missed.filter((place) => place.path === file.path) ?? [];
    const missedLines = new Set(missed.map(({ line }) => line));
    for (const row of rows) row.notRun = row.after !== undefined && missedLines.has(row.after);
    const elsewhere: ReviewComment[] = [];
    for (const comment of placed.filter((comment) => fileOf(comment) === file.path)) {
      const row = rows.find(({ after }) => after !== undefined && after === comment.line);
      (row?.comments ?? elsewhere).push(comment);
    }
    const notRun = missed.length > 0 ? [`${plural(missed.length, 'line')} that no test runs`] : [];
    return { ...file, remarks: [...file.remarks, ...notRun], rows, elsewhere, cut };
  });
  const short = files.filter(({ cut }) => cut).length;
  const left = changes.files.length - files.length;
  const omissions = [short > 0 && `${plural(short, 'file')} cut short`, left > 0 && `${count(left)} left out`].filter(
    Boolean,
  );
  if (omissions.length === 0) return { files };
  const whole = `signoff show ${result.runId} --patch prints all of it.`;
  return { files, omitted: `The diff is too large to show whole: ${omissions.join(', ')}. ${whole}` };
}
