import type { RunState, Score } from '@signoff/supervisor/rules';

const CHECKS_WEIGHT = 0.6;
const REVIEWER_WEIGHT = 0.4;

/** 0.6 × the mean of the checks + 0.4 × the reviewer's score. A revision that it has not judged gets 0 from it. */
export function buildScore({ checks, verdicts, journal, revision }: RunState): Score {
  const parts = Object.fromEntries(
    Object.entries(checks).map(([name, result]) => [name, result?.score ?? Number(result?.status === 'pass')]),
  );
  const scores = Object.values(parts);
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const rounded = (score: number): number => Math.round(score * 10_000) / 10_000;
  if (!('reviewer' in verdicts)) return { score: rounded(mean), parts };

  const review = journal
    .filter((entry) => entry.type === 'turn')
    .findLast((turn) => turn.agent === 'reviewer' && turn.revision === revision && turn.verdict)?.verdict;
  const reviewer = review?.score ?? Number(review?.approved ?? false);
  return { score: rounded(CHECKS_WEIGHT * mean + REVIEWER_WEIGHT * reviewer), parts: { ...parts, reviewer } };
}
