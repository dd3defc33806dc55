import { ModelError, type TurnOutcome } from '@signoff/core';
import { PART_SIZE, diffParts } from '../views/diff-parts.js';
import type { ViewContext } from '../views/view.js';

type ReviewPart = (part: Pick<ViewContext, 'diff' | 'part'>) => Promise<TurnOutcome>;

const MIN_PART_SIZE = 4000;
const MAX_DIFF_SIZE = 100 * PART_SIZE;

/** Approved only if every part was. A part with no verdict leaves the whole without one, unless another rejects. */
function merge(outcomes: readonly TurnOutcome[]): TurnOutcome {
  const verdicts = outcomes.flatMap(({ verdict }) => verdict ?? []);
  const approved = verdicts.every((verdict) => verdict.approved);
  const silent = outcomes.find(({ verdict }) => !verdict);
  if (silent && approved) return silent;
  const scores = verdicts.flatMap(({ score }) => score ?? []);
  return {
    ending: 'done',
    summary: outcomes.map(({ summary }, index) => `Part ${index + 1}: ${summary}`).join('\n'),
    verdict: {
      approved,
      findings: verdicts.flatMap(({ findings }) => findings),
      score: scores.length > 0 ? Math.min(...scores) : undefined,
    },
  };
}

/** Has a diff reviewed in full: in parts if it is large, and in smaller ones if the model has no room for those. */
export async function reviewInParts(
  diff: string | undefined,
  review: ReviewPart,
  size = PART_SIZE,
): Promise<TurnOutcome> {
  if (diff === undefined) return review({ diff });
  if (diff.length > MAX_DIFF_SIZE) {
    throw new Error(
      `The diff has ${diff.length} characters, and at most ${MAX_DIFF_SIZE} can be reviewed. Split the change, or have git ignore generated files.`,
    );
  }
  const parts = diffParts(diff, size);
  try {
    if (parts.length === 1) return await review({ diff });
    const outcomes: TurnOutcome[] = [];
    for (const [index, part] of parts.entries())
      outcomes.push(await review({ diff: part, part: { number: index + 1, count: parts.length } }));
    return merge(outcomes);
  } catch (error) {
    const smaller = Math.floor(Math.min(size, diff.length) / 2);
    if (!(error instanceof ModelError) || error.kind !== 'context_overflow' || smaller < MIN_PART_SIZE) throw error;
    return reviewInParts(diff, review, smaller);
  }
}
