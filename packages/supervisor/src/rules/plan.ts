// In a team with a planner, nobody else works until there is a plan that the user has approved.
import { type Journal, entriesOf, isGuidance, since } from './journal.js';
import type { Rules, Unmet } from './rules.js';

/** What stands between the team and its work. Undefined once the plan is settled, and where none is needed. */
export function awaitedPlan({ plan }: Rules, journal: Journal): Unmet | undefined {
  if (!plan || entriesOf(journal, 'answer').some((answer) => answer.plan && answer.approved)) return undefined;
  const turns = entriesOf(journal, 'turn');
  if (turns.some(({ agent }) => agent !== plan.by)) return undefined;

  const draft = turns.at(-1);
  if (draft?.ending !== 'done') return { reason: 'there is no plan yet', next: plan.by };
  if (since(journal, (entry) => entry === draft).some(isGuidance)) {
    return { reason: "the plan does not follow the user's guidance yet", next: plan.by };
  }
  if (!plan.needsApproval) return undefined;
  const approval = { id: `plan:${turns.length}`, details: draft.summary, cure: '--approve' };
  return { reason: 'the plan waits for your approval', approval };
}
