import { markdownTable } from '../markdown.js';
import { SCRIPTED } from './models.js';
import type { Score } from './results.js';

const SCORED = {
  solved: 'Solved',
  signed_off_but_wrong: '**Signed off but wrong**',
  refused_but_right: 'Refused but right',
  refused_and_wrong: 'Refused and wrong',
};

const NOT_SCORED = {
  green_at_start: 'Signed off untouched, with no model call',
  unusable: 'Not run',
  error: 'Broke off, and will be tried again',
};

function unscoredLines(scores: readonly Score[]): string[] {
  return Object.entries(NOT_SCORED).flatMap(([outcome, label]) => {
    const matching = scores.filter((score) => score.outcome === outcome);
    return [...new Set(matching.map(({ detail }) => detail))].map((detail) => {
      const names = matching.filter((score) => score.detail === detail).map(({ task }) => task);
      const some = names.length > 8 ? [...names.slice(0, 8), '...'] : names;
      return `- ${label}: ${detail}. ${names.length} (${some.join(', ')})`;
    });
  });
}

/** The report, in Markdown. Shares and means are over the tasks that were scored. */
export function summary(scores: readonly Score[], run: { model: string; mode: string; tasks: number }): string {
  const scored = scores.filter(({ outcome }) => outcome in SCORED);
  const each = (total: number, digits: number): string =>
    scored.length ? (total / scored.length).toFixed(digits) : '-';
  const share = (label: string, matches: (score: Score) => boolean): string[] => {
    const count = scored.filter(matches).length;
    return [label, String(count), scored.length ? `${each(100 * count, 1)}%` : '-'];
  };
  const outcomes = Object.entries(SCORED).map(([outcome, label]) => share(label, (score) => score.outcome === outcome));
  const sum = (label: string, figure: (score: Score) => number | null, digits: [number, number]): string[] => {
    const figures = scored.map(figure);
    if (figures.includes(null)) return [label, 'unknown', 'unknown'];
    const total = figures.reduce<number>((sum, next) => sum + (next ?? 0), 0);
    return [label, total.toFixed(digits[0]), each(total, digits[1])];
  };
  const table = markdownTable([
    ['', 'Total', 'Per scored task'],
    ...outcomes,
    share('Right at the first "done"', ({ firstDone }) => firstDone === 'right'),
    share('Wrong at the first "done"', ({ firstDone }) => firstDone === 'wrong'),
    sum('Rounds', ({ rounds }) => rounds, [0, 1]),
    sum('Input tokens', ({ inputTokens }) => inputTokens, [0, 0]),
    sum('Output tokens', ({ outputTokens }) => outputTokens, [0, 0]),
    sum('Dollars', ({ costUsd }) => costUsd, [2, 4]),
    sum('Seconds', ({ seconds }) => seconds, [0, 1]),
  ]);
  const left = run.tasks - scores.length;
  return [
    `Model ${run.model}, mode ${run.mode}: ${scored.length} of ${run.tasks} tasks scored.`,
    run.model.startsWith(SCRIPTED) &&
      'This model is scripted. Its score tests the scorer, and is no measure of quality.',
    table,
    unscoredLines(scores).join('\n'),
    left > 0 && `Not reached: ${left}. Run the same command again to go on.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
