import { clip, formatFinding } from '@signoff/core';
import { escapeInvisible } from '../../view/plain.js';
import { type AnnotatedFile, type DiffRow, annotate } from '../annotate.js';
import type { Contents, ReviewComment } from '../contents.js';
import { type Content, type Markup, markup } from './markup.js';
import { item, severity } from './parts.js';

const LIMITS = { files: 300, total: 500_000, perFile: 100_000 };
const MAX_UNFOLDED_ROWS = 400;

function commentRow(comment: ReviewComment, atItsLine: boolean): Markup {
  const text = clip(formatFinding(atItsLine ? { ...comment, path: undefined } : comment), 4000);
  const by = markup`<span class="quiet">${comment.by}${comment.earlier && ', on an earlier revision'}</span>`;
  return markup`<tr class="remark${comment.earlier && ' earlier'}"><td colspan="3"><div>${severity(comment)} ${by}<p class="prose">${text}</p></div></td></tr>\n`;
}

function lineRows({ kind, before, after, text, comments, notRun }: DiffRow): Content {
  const mark = notRun && markup`<span class="tag warn not-run">not run by tests</span>`;
  const line = markup`<tr class="${kind}"><td>${before}</td><td>${after}</td><td>${mark}${escapeInvisible(text)}</td></tr>\n`;
  return [line, comments.map((comment) => commentRow(comment, true))];
}

function file({ path, added, removed, remarks, rows, elsewhere, cut }: AnnotatedFile): Markup {
  const open = rows.length <= MAX_UNFOLDED_ROWS || elsewhere.length > 0 || rows.some((row) => row.comments.length > 0);
  const counts =
    added + removed > 0 && markup`<span class="good">+${added}</span> <span class="bad">-${removed}</span>`;
  const about = [...remarks, ...(cut ? ['cut short'] : [])].join(', ');
  const title = markup`<summary><code>${escapeInvisible(path)}</code> ${counts} <span class="quiet">${about}</span></summary>`;
  const body = [elsewhere.map((comment) => commentRow(comment, false)), rows.map(lineRows)];
  return markup`<details class="box file"${open && ' open'}>${title}<table class="diff"><colgroup><col><col><col></colgroup>${body}</table></details>\n`;
}

export function diff(contents: Contents): Content {
  const { files, omitted } = annotate(contents, LIMITS);
  const notice = contents.changes.problem ?? omitted;
  if (!notice && files.length === 0) return markup`<p class="quiet">Nothing changed.</p>`;
  return [notice && item('warn', notice), files.map(file)];
}
