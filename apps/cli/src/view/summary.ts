import { clip, listInline, plural } from '@signoff/core';
import { type RunResult, SUPERVISOR } from '@signoff/supervisor';
import type { StoredRun } from '@signoff/runs';
import { type Changes, changesOf } from './changes.js';
import { dollars, scoreText, spending, supervisorShare, tokenDetail } from './figures.js';
import { type Layout, truncateLines, checkLines, findingLines, reviewLines, textLines, warningLines } from './lines.js';
import { nextSteps } from './next-steps.js';
import { plain, plainLine, escapeInvisible } from './plain.js';
import { onlyAnswers } from './stored.js';
import type { Style } from './style.js';
import { NO_EVIDENCE, toneOfStatus, verdictOf } from './words.js';

export const LABEL_WIDTH = 10;

export function section(style: Style, label: string, lines: readonly string[]): string[] {
  const lead = style.ink.bold(label) + ' '.repeat(LABEL_WIDTH - label.length);
  return lines.map((line, index) => (index === 0 ? lead + line : line && ' '.repeat(LABEL_WIDTH) + line));
}

function changeLines({ files, problem }: Changes, layout: Layout): string[] {
  const { style } = layout;
  const { dim, green, red } = style.ink;
  const counts = (added: number, removed: number): string =>
    added + removed > 0 ? `${green(`+${added}`)} ${red(`-${removed}`)}` : '';
  const shown = files.slice(0, layout.maxItems);
  const rows = shown.map(({ path, added, removed, remarks }) => [
    plainLine(path),
    `${counts(added, removed)} ${remarks.length > 0 ? dim(plainLine(remarks.join(', '))) : ''}`.trim(),
  ]);
  const sum = (key: 'added' | 'removed'): number => files.reduce((total, file) => total + file[key], 0);
  const rest = files.length > shown.length ? `… and ${files.length - shown.length} more: ` : '';
  const total = `${rest}${plural(files.length, 'file')} in all ${counts(sum('added'), sum('removed'))}`.trim();
  if (files.length === 0 && !problem) return ['nothing'];
  return [
    ...style.table(rows),
    ...(files.length > 3 ? [total] : []),
    ...(problem ? warningLines(problem, layout) : []),
  ];
}

function isolationLines(run: StoredRun | undefined, { style, indent }: Layout): string[] {
  if (!run?.isolation) return [];
  const { branch, applied } = run.isolation;
  const facts = [
    applied ? 'applied to your folder' : 'your folder is untouched',
    branch?.commit && `committed to ${branch.name} as ${branch.commit.slice(0, 12)}`,
    branch?.leftOut?.length && `without ${listInline(branch.leftOut, 10)}`,
    branch && !branch.commit && `the branch ${branch.name} was not made`,
  ];
  return style.wrap(plainLine(facts.filter(Boolean).join('; ')), indent);
}

function evidenceLines({ checks }: RunResult, layout: Layout): string[] {
  if (checks.length === 0) return warningLines(NO_EVIDENCE, layout);
  return checks.flatMap((check) => {
    const explains = check.status !== 'pass' && !check.approval && !check.findings?.length;
    const details = explains ? textLines(check.details ?? '', { ...layout, indent: layout.indent + 2 }) : [];
    return [...checkLines(check.name, check, layout), ...details.map((line) => `  ${line}`.trimEnd())];
  });
}

function scoreLines({ score, scores = [], bestRound }: RunResult, { style, indent }: Layout): string[] {
  if (score === undefined) return [];
  const parts = Object.entries(scores.at(-1)?.parts ?? {}).map(([name, part]) => `${name} ${scoreText(part)}`);
  const rounds = scores.map(({ score }) => scoreText(score)).join(', ');
  const lines = [`${scoreText(score)} (${parts.join(', ')})`, `by round: ${rounds}; the best was round ${bestRound}`];
  return lines.flatMap((line) => style.wrap(plainLine(line), indent));
}

function costLines({ usage }: RunResult, { style, indent }: Layout): string[] {
  const agents = Object.entries(usage.byAgent);
  if (agents.length === 0) return [];
  const total = usage.costUsd === null ? 'price unknown' : dollars(usage.costUsd);
  const rows = agents.map(([agent, spent]) => [
    plainLine(agent),
    spending(spent) + (agent === SUPERVISOR ? ` (${supervisorShare(usage)})` : ''),
  ]);
  return [...style.wrap(`${total}: ${tokenDetail(usage)}`, indent), ...style.table(rows).map(style.ink.dim)];
}

/** Commands are never wrapped, so that they can be copied. */
function nextLines(run: StoredRun, changed: boolean, { style, indent }: Layout): string[] {
  const steps = nextSteps(run, changed).map(
    ([command, purpose]) => [escapeInvisible(command), `# ${purpose}`] as const,
  );
  const width = Math.max(...steps.map(([command]) => command.length)) + 2;
  const beside = steps.every(([, purpose]) => indent + width + purpose.length <= Math.min(style.columns, 100));
  return steps.flatMap(([command, purpose]) =>
    beside ? [command.padEnd(width) + style.ink.dim(purpose)] : [style.ink.dim(purpose), command],
  );
}

/** A run's outcome, with the verdict on the first line. `between` goes before the commands that end it. */
export async function summaryLines(
  result: RunResult,
  run: StoredRun | undefined,
  { style, maxItems, between = [] }: Omit<Layout, 'indent'> & { between?: string[] },
): Promise<string[]> {
  const layout = { style, maxItems, indent: LABEL_WIDTH };
  const status = run?.status ?? result.status;
  const next = (changed: boolean): string[] => section(style, 'Next', run ? nextLines(run, changed, layout) : []);
  if (status === 'finished' && onlyAnswers(run)) {
    const notes = result.warnings.flatMap((warning) => warningLines(warning, layout));
    const footer = [...section(style, 'Warnings', notes), ...section(style, 'Cost', costLines(result, layout))];
    return [plain(result.summary).trim(), '', ...footer, ...between, ...next(false)];
  }
  const { title, why, more } = verdictOf(result, status);
  const changes = await changesOf(run, result.changedFiles);
  const rounds = result.rounds > 0 ? ` after ${plural(result.rounds, 'round')}` : '';
  const verdict = style.ink.bold(style.tone(toneOfStatus(status), title));
  const part = (label: string, lines: readonly string[]): string[] => section(style, label, lines);
  // What waits for approval is a diff, or else the summary itself: a plan.
  const summaryWaits = result.unmet.some(({ details }) => details === result.summary);
  const shown = (details: string): string[] =>
    summaryWaits ? style.wrap(plain(details).trim()) : style.diff(details.trimEnd());
  const approvals = result.unmet.flatMap(({ details }) => (details ? ['', ...shown(details)] : []));
  return [
    ...style.wrap(why ? `${verdict} (${status}): ${plainLine(clip(why, 2000))}` : verdict + rounds),
    ...part(
      'Also',
      more.flatMap((reason) => style.hang('- ', plainLine(clip(reason, 2000)), LABEL_WIDTH)),
    ),
    ...part('Summary', summaryWaits ? [] : textLines(result.summary, layout)),
    ...part('Changed', changeLines(changes, layout)),
    ...part('Isolated', isolationLines(run, layout)),
    ...part('Evidence', evidenceLines(result, layout)),
    ...part(
      'Reviews',
      result.reviews.flatMap((review) => reviewLines(review, { ...layout, maxItems: Math.max(maxItems, 100) })),
    ),
    ...part('Reported', findingLines(result.reports, { ...layout, maxItems: Infinity })),
    ...part(
      'Warnings',
      truncateLines(
        result.warnings.flatMap((warning) => warningLines(warning, layout)),
        layout,
      ),
    ),
    ...part('Score', scoreLines(result, layout)),
    ...part('Cost', costLines(result, layout)),
    ...(approvals.length > 0 ? ['', style.ink.bold('For your approval'), ...approvals.slice(1), ''] : []),
    ...between,
    ...next(changes.files.length > 0),
  ];
}
