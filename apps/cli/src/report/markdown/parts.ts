import { type Finding, clip, formatFinding, listInline, listLines, oneLine, plural, proofsOf } from '@signoff/core';
import { type RunResult, cutShort } from '@signoff/supervisor';
import { MARKS } from '../../view/style.js';
import type { Round, Step } from '../../view/timeline.js';
import { NO_EVIDENCE, severityWords, toneOfCheck, toneOfReview, verdictWords } from '../../view/words.js';
import { type AnnotatedFile, annotate } from '../annotate.js';
import type { Contents, ReviewComment } from '../contents.js';
import { fence, inline } from './text.js';

const LIMITS = { files: 60, total: 20_000, perFile: 8000 };
const MAX_NAMED_FILES = 10;
const MAX_FINDINGS = 30;
const MAX_WARNINGS = 20;
const MAX_STEPS = 60;

const lineCounts = (added: number, removed: number): string[] => (added + removed > 0 ? [`+${added} -${removed}`] : []);

export function changedFiles({ changes: { files } }: Contents): string {
  if (files.length === 0) return 'Nothing changed.';
  const sum = (key: 'added' | 'removed'): number => files.reduce((total, file) => total + file[key], 0);
  const size = [plural(files.length, 'file'), ...lineCounts(sum('added'), sum('removed'))].join(', ');
  const names = files.map(({ path }) => inline(path, 200));
  return `**Changed** (${size}): ${listInline(names, MAX_NAMED_FILES)}`;
}

/** One list: the checks with their notes, the reviewers' verdicts, and the warnings. */
export function evidence({ checks, reviews, warnings }: RunResult): string {
  const checked = checks.flatMap((check) => [
    `- ${MARKS[toneOfCheck(check)]} **${inline(check.name)}**: ${inline(check.summary)}`,
    ...(check.notes ?? []).map((note) => `  - ${inline(note)}`),
  ]);
  const reviewed = reviews.map((review) => {
    const verdict = `${MARKS[toneOfReview(review)]} **${inline(review.agent)}** ${verdictWords(review)}`;
    return `- ${verdict}${review.summary && `: ${inline(oneLine(review.summary, 600))}`}`;
  });
  const warned = warnings.map((warning) => `- ${MARKS.warn} ${inline(warning)}`);
  const lines = checks.length > 0 ? checked : [`- ${NO_EVIDENCE}`];
  return [...lines, ...reviewed, ...listLines(warned, MAX_WARNINGS, '- ')].join('\n');
}

/** Those of the checks, of each reviewer's latest verdict and of the author. What must be fixed comes first. */
export function openFindings({ checks, reviews, reports }: RunResult): string {
  const from = (by: string, findings: readonly Finding[] = []): (Finding & { by: string })[] =>
    findings.map((finding) => ({ ...finding, by }));
  const all = [
    ...reviews.flatMap(({ agent, findings }) => from(agent, findings)),
    ...from('the author', reports),
    ...checks.flatMap(({ name, findings }) => from(name, findings)),
  ];
  const lines = all
    .toSorted((a, b) => Number(b.severity === 'must_fix') - Number(a.severity === 'must_fix'))
    .map((finding) => `- **${severityWords(finding)}** (${inline(finding.by)}) ${inline(formatFinding(finding))}`);
  return listLines(lines, MAX_FINDINGS, '- ').join('\n');
}

/** The Tester's tests that still fail, each once. */
export function failingTests({ reviews }: RunResult): string[] {
  return proofsOf(reviews.flatMap(({ findings }) => findings)).map(
    ({ path, content, failure }) =>
      `**${inline(path)}**\n${fence(clip(content, 4000))}\n\n${fence(clip(failure, 2000))}`,
  );
}

export function checkDetails({ checks }: RunResult): string[] {
  return checks.flatMap(({ name, details }) => (details ? `**${inline(name)}**\n${fence(clip(details, 2000))}` : []));
}

function comment(given: ReviewComment): string {
  const by = `${inline(given.by)}${given.earlier ? ', on an earlier revision' : ''}`;
  return `> **${severityWords(given)}** (${by}) ${inline(formatFinding(given))}`;
}

/** The fence breaks after each line that has findings. */
function file({ path, added, removed, remarks, rows, elsewhere, cut }: AnnotatedFile): string[] {
  const about = [...lineCounts(added, removed), ...remarks, ...(cut ? ['cut short'] : [])];
  const blocks = [`**${inline(path)}** ${inline(about.join(', '))}`, ...elsewhere.map(comment)];
  let lines: string[] = [];
  for (const row of rows) {
    lines.push(row.notRun ? `${row.text}  ◀ not run by tests` : row.text);
    if (row.comments.length === 0 && row !== rows.at(-1)) continue;
    blocks.push(fence(lines.join('\n'), 'diff'), ...row.comments.map(comment));
    lines = [];
  }
  return blocks;
}

export function diff(contents: Contents): string[] {
  const { files, omitted } = annotate(contents, LIMITS);
  const notice = contents.changes.problem ?? omitted ?? '';
  return [inline(notice), ...files.flatMap(file)];
}

function round({ number, agent, turn }: Round): string {
  const words = turn?.verdict ? `${verdictWords(turn.verdict)}: ${turn.summary}` : turn?.summary;
  const problem = turn ? cutShort(turn) : 'did not end its turn';
  const said = [problem && `(${problem})`, oneLine(words ?? '', 300)].filter(Boolean).join(' ');
  return `**${number ? `Round ${number}, ` : ''}${inline(agent)}** ${inline(said)}`;
}

function step(given: Step): string {
  if (given.type === 'round') return round(given);
  if (given.type === 'note') return inline(given.text, 300);
  return `${MARKS[toneOfCheck(given.result)]} ${inline(`${given.name}: ${given.result.summary}`, 300)}`;
}

/** A line for each step. The HTML report has the tool calls too. */
export function timeline(steps: readonly Step[]): string {
  const lines = steps.map((each) => `- ${step(each)}`);
  return listLines(lines, MAX_STEPS, '- ').join('\n');
}
