// The lines that the live view, the summary and `show` have in common. `indent` is where the caller will put them.
import { type CheckResult, type Finding, type Verdict, clip, formatFinding } from '@signoff/core';
import { plain, plainLine } from './plain.js';
import type { Style } from './style.js';
import { severityWords, toneOfCheck, toneOfReview, verdictWords } from './words.js';

export interface Room {
  style: Style;
  indent: number;
  /** How many findings, files or lines of one text to show. */
  most: number;
}

export const indented = (lines: readonly string[], by = 2): string[] =>
  lines.map((line) => line && ' '.repeat(by) + line);

export function atMost(lines: readonly string[], { style, most }: Room, noun = 'lines'): string[] {
  if (lines.length <= most + 1) return [...lines];
  return [...lines.slice(0, most), style.ink.dim(`… and ${lines.length - most} more ${noun}`)];
}

export function textLines(text: string, room: Room): string[] {
  const trimmed = plain(clip(text, room.most * 1000)).trim();
  return trimmed ? atMost(room.style.wrap(trimmed, room.indent), room) : [];
}

export function findingLines(findings: readonly Finding[], room: Room): string[] {
  const { style, indent } = room;
  const grave = (finding: Finding): number => Number(finding.severity === 'must_fix');
  const each = findings
    .toSorted((a, b) => grave(b) - grave(a))
    .map((finding) => {
      const severity = style.tone(grave(finding) ? 'bad' : 'warn', severityWords(finding));
      return style.hang(`${severity}  `, plainLine(clip(formatFinding(finding), 2000)), indent).join('\n');
    });
  return atMost(each, room, 'findings').flatMap((rows) => rows.split('\n'));
}

export function checkLines(name: string, result: Omit<CheckResult, 'data'>, room: Room): string[] {
  const { style, indent } = room;
  const { summary, notes = [], findings = [] } = result;
  const inner = { ...room, indent: indent + 2 };
  return [
    ...style.hang(`${style.mark(toneOfCheck(result))} `, plainLine(`${name}: ${summary}`), indent),
    ...indented(notes.flatMap((note) => style.wrap(plainLine(note), inner.indent).map(style.ink.dim))),
    ...indented(findingLines(findings, inner)),
  ];
}

export function reviewLines(
  review: Verdict & { agent: string; summary: string; current?: boolean },
  room: Room,
): string[] {
  const { agent, summary, findings } = review;
  const { style } = room;
  const inner = { ...room, indent: room.indent + 2 };
  const words = `${plainLine(agent)} ${verdictWords(review)}`;
  const [first, ...rest] = textLines(summary.trim() ? `${words}: ${summary.trim()}` : words, inner);
  return [`${style.mark(toneOfReview(review))} ${first}`, ...indented([...rest, ...findingLines(findings, inner)])];
}

export function warningLines(message: string, { style, indent }: Room): string[] {
  return style.hang(`${style.mark('warn')} `, plain(clip(message, 4000)).trim(), indent);
}
