// The lines that the live view, the summary and `show` have in common. `indent` is where the caller will put them.
import { type CheckResult, type Finding, type Verdict, clip, formatFinding } from '@signoff/core';
import { plain, plainLine } from './plain.js';
import type { Style } from './style.js';
import { severityWords, toneOfCheck, toneOfReview, verdictWords } from './words.js';

export interface Layout {
  style: Style;
  indent: number;
  /** How many findings, files or lines of one text to show. */
  maxItems: number;
}

export const indented = (lines: readonly string[], by = 2): string[] =>
  lines.map((line) => line && ' '.repeat(by) + line);

export function truncateLines(lines: readonly string[], { style, maxItems }: Layout, noun = 'lines'): string[] {
  if (lines.length <= maxItems + 1) return [...lines];
  return [...lines.slice(0, maxItems), style.ink.dim(`… and ${lines.length - maxItems} more ${noun}`)];
}

export function textLines(text: string, layout: Layout): string[] {
  const trimmed = plain(clip(text, layout.maxItems * 1000)).trim();
  return trimmed ? truncateLines(layout.style.wrap(trimmed, layout.indent), layout) : [];
}

export function findingLines(findings: readonly Finding[], layout: Layout): string[] {
  const { style, indent } = layout;
  const isMustFix = (finding: Finding): boolean => finding.severity === 'must_fix';
  const mustFixFirst = [...findings.filter(isMustFix), ...findings.filter((finding) => !isMustFix(finding))];
  const each = mustFixFirst.map((finding) => {
    const severity = style.tone(isMustFix(finding) ? 'bad' : 'warn', severityWords(finding));
    return style.hang(`${severity}  `, plainLine(clip(formatFinding(finding), 2000)), indent).join('\n');
  });
  return truncateLines(each, layout, 'findings').flatMap((rows) => rows.split('\n'));
}

export function checkLines(name: string, result: Omit<CheckResult, 'data'>, layout: Layout): string[] {
  const { style, indent } = layout;
  const { summary, notes = [], findings = [] } = result;
  const inner = { ...layout, indent: indent + 2 };
  return [
    ...style.hang(`${style.mark(toneOfCheck(result))} `, plainLine(`${name}: ${summary}`), indent),
    ...indented(notes.flatMap((note) => style.wrap(plainLine(note), inner.indent).map(style.ink.dim))),
    ...indented(findingLines(findings, inner)),
  ];
}

export function reviewLines(
  review: Verdict & { agent: string; summary: string; current?: boolean },
  layout: Layout,
): string[] {
  const { agent, summary, findings } = review;
  const { style } = layout;
  const inner = { ...layout, indent: layout.indent + 2 };
  const words = `${plainLine(agent)} ${verdictWords(review)}`;
  const [first, ...rest] = textLines(summary.trim() ? `${words}: ${summary.trim()}` : words, inner);
  return [`${style.mark(toneOfReview(review))} ${first}`, ...indented([...rest, ...findingLines(findings, inner)])];
}

export function warningLines(message: string, { style, indent }: Layout): string[] {
  return style.hang(`${style.mark('warn')} `, plain(clip(message, 4000)).trim(), indent);
}
