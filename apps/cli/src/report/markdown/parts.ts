// Each part is a list of blocks. A block is whole in itself, so the report can be cut between any two.
import {
  type CheckResult,
  type Finding,
  type Verdict,
  clip,
  formatFinding,
  listLines,
  oneLine,
  plural,
} from '@signoff/core';
import { cutShort } from '@signoff/supervisor';
import { duration, spending } from '../../view/figures.js';
import { MARKS } from '../../view/style.js';
import type { Round, Step } from '../../view/timeline.js';
import { severityWords, subjectOfCall, toneOfCheck, toneOfReview, verdictWords } from '../../view/words.js';
import { type AnnotatedFile, annotate } from '../annotate.js';
import type { Contents, ReviewComment } from '../contents.js';
import { fence, folded, inline, quoted } from './text.js';

const LIMITS = { files: 60, total: 20_000, perFile: 8000 };
const MAX_FINDINGS = 30;
const MAX_CALLS = 20;

export function findings(all: readonly Finding[]): string {
  const lines = all.map((finding) => `- **${severityWords(finding)}** ${inline(formatFinding(finding))}`);
  return listLines(lines, MAX_FINDINGS, '- ').join('\n');
}

export function check(name: string, result: Omit<CheckResult, 'data'>): string[] {
  const { summary, notes = [], details } = result;
  return [
    `${MARKS[toneOfCheck(result)]} **${inline(name)}**: ${inline(summary)}`,
    notes.map((note) => `- ${inline(note)}`).join('\n'),
    findings(result.findings ?? []),
    details ? folded('Details', fence(clip(details, 2000))) : '',
  ];
}

export function review(given: Verdict & { agent: string; summary: string; current?: boolean }): string[] {
  const heading = `${MARKS[toneOfReview(given)]} **${inline(given.agent)}** ${verdictWords(given)}`;
  return [heading, quoted(given.summary, 2000), findings(given.findings)];
}

function comment(given: ReviewComment): string {
  const by = `${inline(given.by)}${given.earlier ? ', on an earlier revision' : ''}`;
  return `> **${severityWords(given)}** (${by}) ${inline(formatFinding(given))}`;
}

/** The fence breaks after each line that has findings. */
function file({ path, added, removed, remarks, rows, elsewhere, cut }: AnnotatedFile): string[] {
  const about = [...(added + removed > 0 ? [`+${added} -${removed}`] : []), ...remarks, ...(cut ? ['cut short'] : [])];
  const blocks = [`**${inline(path)}** ${inline(about.join(', '))}`, ...elsewhere.map(comment)];
  let lines: string[] = [];
  for (const row of rows) {
    lines.push(row.text);
    if (row.comments.length === 0 && row !== rows.at(-1)) continue;
    blocks.push(fence(lines.join('\n'), 'diff'), ...row.comments.map(comment));
    lines = [];
  }
  return blocks;
}

export function diff(contents: Contents): string[] {
  const { files, omitted } = annotate(contents, LIMITS);
  const notice = contents.changes.problem ?? omitted ?? (files.length === 0 ? 'Nothing changed.' : '');
  return [inline(notice), ...files.flatMap(file)];
}

function round({ number, agent, why, calls, usage, ms, turn }: Round): string[] {
  const problem = turn ? cutShort(turn) : 'did not end its turn';
  const lines = calls.map(({ tool, arguments: input, ok }) =>
    oneLine(`${ok ? '' : 'failed: '}${tool} ${subjectOfCall(input)}`, 120),
  );
  return [
    `#### ${number ? `Round ${number}: ` : ''}${inline(agent)}`,
    inline([why, `${duration(ms)}, ${spending(usage)}`].filter(Boolean).join(' · ')),
    ...(turn?.verdict
      ? review({ ...turn.verdict, agent, summary: turn.summary })
      : [quoted(turn?.summary ?? '', 1000)]),
    problem ? `${MARKS.warn} ${inline(agent)} ${problem}` : '',
    calls.length > 0
      ? folded(plural(calls.length, 'tool call'), fence(listLines(lines, MAX_CALLS, '').join('\n')))
      : '',
  ];
}

export function timeline(steps: readonly Step[]): string[] {
  return steps.flatMap((step) => {
    if (step.type === 'round') return round(step);
    return step.type === 'check' ? check(step.name, { ...step.result, details: undefined }) : [inline(step.text)];
  });
}
