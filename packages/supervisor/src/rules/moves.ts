import { FINISH } from './journal.js';
import { authorIsOwed, owedByOrder } from './owed-turns.js';
import { awaitedPlan } from './plan.js';
import type { MemberRule, Rules, RunState, Unmet } from './rules.js';
import { awaitsAuthor } from './state.js';

function mayReview(state: RunState, reviewer: string): boolean {
  const blocked = Object.values(state.checks).some(
    (result) => result?.status === 'fail' && result.blocking !== false && !result.approval,
  );
  return state.changed && !blocked && !state.verdicts[reviewer]?.approved && !awaitsAuthor(state, reviewer);
}

const ruleOf = ({ roster }: Rules, name: string): MemberRule | undefined => roster.find((rule) => rule.name === name);

export const isAuthor = (rules: Rules, name: string): boolean => ruleOf(rules, name)?.role === 'author';

export function legalMoves(rules: Rules, state: RunState, unmet: readonly Unmet[]): string[] {
  if (rules.plan && awaitedPlan(rules, state.journal)) return [unmet.length > 0 ? rules.plan.by : FINISH];
  const owedAuthors = owedByOrder(rules, state).map(({ next }) => next);
  const authorWaits = (name: string): boolean =>
    (ruleOf(rules, name)?.after ?? []).some((other) => owedAuthors.includes(other) || authorWaits(other));
  const readyForReview = !authorIsOwed(rules, state);
  const reviewerIsDue = (name: string): boolean => mayReview(state, name) && unmet.some(({ next }) => next === name);
  const isLegal = ({ name, role, after = [] }: MemberRule): boolean =>
    role === 'author' ? !authorWaits(name) : readyForReview && mayReview(state, name) && !after.some(reviewerIsDue);

  const agents = rules.roster
    .filter((member) => member.name !== rules.plan?.by && isLegal(member))
    .map(({ name }) => name);
  return unmet.length === 0 ? [...agents, FINISH] : agents;
}

export interface Choice<Name extends string = string> {
  next: Name | typeof FINISH;
  reason: string;
  /** What that agent should do. No other agent sees it. */
  instruction?: string;
}

/** The agent that the first unmet gate names, or FINISH. Undefined when nobody in the team can help. */
export function gateChoice(state: RunState, unmet: readonly Unmet[], legal: readonly string[]): Choice | undefined {
  if (!unmet[0]) return { next: FINISH, reason: 'every gate is met' };
  const first = unmet.find(({ next }) => next !== undefined && legal.includes(next));
  const next = first?.next ?? state.author;
  return next === undefined ? undefined : { next, reason: (first ?? unmet[0]).reason };
}

/** The other legal members of `chosen`'s role that the gates wait for, and that can work at the same time. */
export function companionsOf(rules: Rules, state: RunState, unmet: readonly Unmet[], chosen: string): string[] {
  const role = ruleOf(rules, chosen)?.role;
  if (!role) return [];
  const wanted = role === 'author' ? owedByOrder(rules, state) : unmet;
  return legalMoves(rules, state, unmet).filter(
    (name) =>
      name !== chosen &&
      ruleOf(rules, name)?.role === role &&
      !follows(rules, name, chosen) &&
      !follows(rules, chosen, name) &&
      wanted.some(({ next }) => next === name),
  );
}

/** Whether `name` is to go after `other`, when both are due. */
export function follows(rules: Rules, name: string, other: string): boolean {
  const lists = (later: string, earlier: string): boolean => ruleOf(rules, later)?.after?.includes(earlier) ?? false;
  return lists(name, other) || (name === rules.lead && other !== name && !lists(other, name));
}

/** Whether any legal move but the suggested one could lead anywhere else than it, and no further from a sign-off. */
export function hasRealChoice(rules: Rules, state: RunState, unmet: readonly Unmet[], suggested: string): boolean {
  const reviews = Object.keys(state.verdicts).length;
  const hasRoundsFor = (author: string): boolean => {
    const authorTurns = rules.lead && rules.lead !== author ? 2 : 1;
    return state.roundsLeft >= authorTurns + reviews;
  };
  const others = legalMoves(rules, state, unmet).filter((name) => name !== suggested);
  if (isAuthor(rules, suggested) && !hasRoundsFor(suggested)) return others.length > 0;
  const companions = companionsOf(rules, state, unmet, suggested);
  return others.some((name) => (isAuthor(rules, name) ? hasRoundsFor(name) : !companions.includes(name)));
}
