import { clip } from '@signoff/core';
import { plain, plainLine, escapeInvisible } from '../../view/plain.js';
import type { Table } from '../tables.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** GitHub finds mentions, issue numbers and addresses after it has undone escapes, so a zero-width space splits them. */
const LINKABLE = /@(?=\S)|#(?=\d)|:(?=\/\/)|www(?=\.)|gh-(?=\d)/gi;

function escaped(line: string): string {
  return line
    .replace(/[\\`*[\]|~$#]|(?<![\p{L}\d])_|_(?![\p{L}\d])|^[-+=:]/gu, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/[&<>]/g, (character) => ENTITIES[character]!)
    .replace(LINKABLE, '$&&#8203;');
}

/** Anyone's text as one line that Markdown can only show. */
export const inline = (text: string, limit = 1000): string => escaped(plainLine(clip(text, limit)));

export function quoted(text: string, limit: number): string {
  const paragraphs = plain(clip(text, limit))
    .trim()
    .split(/\n\s*\n/);
  const lines = (paragraph: string): string[] => paragraph.split('\n').map((line) => `> ${escaped(line.trim())}`);
  return text.trim() && paragraphs.map((paragraph) => lines(paragraph).join('\\\n')).join('\n>\n');
}

/** The fence is longer than any run of backticks inside it, so nothing inside can close it. */
export function fence(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const ticks = '`'.repeat(longest + 1);
  return `${ticks}${language}\n${escapeInvisible(text.replaceAll('\r\n', '\n'))}\n${ticks}`;
}

/** `title` is HTML, so it must be the report's own words. */
export const folded = (title: string, body: string): string =>
  `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;

export function table({ rows: [head = [], ...rows], words }: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const cells = (row: string[]): string => line(row.map((cell) => inline(cell, 100)));
  return [cells(head), line(head.map((_, column) => (column < words ? '---' : '--:'))), ...rows.map(cells)].join('\n');
}
