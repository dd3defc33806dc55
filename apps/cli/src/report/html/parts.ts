import { type CheckResult, type Finding, type Verdict, clip, formatFinding } from '@signoff/core';
import { escapeInvisible } from '../../view/plain.js';
import { MARKS, type Tone } from '../../view/style.js';
import { severityWords, toneOfCheck, toneOfReview, verdictWords } from '../../view/words.js';
import type { Table } from '../tables.js';
import { type Content, type Markup, markup } from './markup.js';

const MAX_TEXT_LENGTH = 20_000;
const MAX_FINDINGS = 200;

export const section = (title: string, body: Content): Markup => markup`<section><h2>${title}</h2>${body}</section>\n`;

export const mark = (tone: Tone): Markup => markup`<span class="mark ${tone}">${MARKS[tone]}</span>`;

export const prose = (text: string): Content =>
  text.trim() && markup`<p class="prose">${clip(text.trim(), MAX_TEXT_LENGTH)}</p>`;

/** A browser drops a newline that comes first in a `pre`, so it is given one to drop. */
export const code = (text: string): Markup => markup`<pre>\n${escapeInvisible(text.replaceAll('\r\n', '\n'))}</pre>`;

export function severity(finding: Finding & { resolved?: boolean }): Markup {
  const open = finding.severity === 'must_fix' ? 'bad' : 'warn';
  return markup`<span class="tag ${finding.resolved ? 'good' : open}">${severityWords(finding)}</span>`;
}

const proofOf = ({ proof }: Finding): Content =>
  proof && markup`<details><summary>The failing test</summary>${code(proof.content)}${code(proof.failure)}</details>`;

export function findings(all: readonly Finding[]): Content {
  const items = all
    .slice(0, MAX_FINDINGS)
    .map(
      (finding) =>
        markup`<li>${severity(finding)} ${clip(formatFinding(finding), MAX_TEXT_LENGTH)}${proofOf(finding)}</li>`,
    );
  const more = all.length - items.length;
  return all.length > 0 && markup`<ul class="findings">${items}${more > 0 && markup`<li>and ${more} more</li>`}</ul>`;
}

export const item = (tone: Tone, body: Content): Markup =>
  markup`<div class="item">${mark(tone)}<div>${body}</div></div>`;

export function check(name: string, result: Omit<CheckResult, 'data'>): Markup {
  const { summary, notes = [], details } = result;
  return item(toneOfCheck(result), [
    markup`<p><b>${name}:</b> ${summary}</p>`,
    notes.map((note) => markup`<p class="quiet">${note}</p>`),
    findings(result.findings ?? []),
    details && markup`<details><summary>Details</summary>${code(clip(details, MAX_TEXT_LENGTH))}</details>`,
  ]);
}

export function review(given: Verdict & { agent: string; summary: string; current?: boolean }): Markup {
  const heading = markup`<p><b>${given.agent}</b> ${verdictWords(given)}</p>`;
  return item(toneOfReview(given), [heading, prose(given.summary), findings(given.findings)]);
}

export function table({ rows: [head = [], ...rows], words }: Table): Markup {
  const kind = (column: number): string => (column < words ? 'words' : 'figure');
  const titles = head.map((cell, column) => markup`<th class="${kind(column)}">${cell}</th>`);
  const body = rows.map(
    (row) => markup`<tr>${row.map((cell, column) => markup`<td class="${kind(column)}">${cell}</td>`)}</tr>`,
  );
  return markup`<div class="box scrolls"><table class="figures"><thead><tr>${titles}</tr></thead><tbody>${body}</tbody></table></div>`;
}
