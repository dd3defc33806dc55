import type { Excerpt } from '@signoff/core';
import type { Rules, RunState, MemberRule, Unmet } from '../rules/index.js';

export interface ViewContext {
  agent: string;
  state: RunState;
  unmet: readonly Unmet[];
  roster: readonly MemberRule[];
  /** The author who has to speak last, if the team names one. */
  lead?: string;
  /** Set when a planner goes first. */
  plan?: Rules['plan'];
  /** The change so far, or one part of a large one. Undefined in a team with no subject. */
  diff: string | undefined;
  /** Set when a reviewer gets a large diff in parts. */
  part?: { number: number; count: number };
  changedFiles: readonly string[];
  /** Says which of the changes are not the authors', if any are not. */
  outsideEdits?: string;
  /** For an author: the small files that its briefing mentions, as they are now. */
  excerpts?: readonly Excerpt[];
  /** For an author whose last attempt was taken back: that attempt's diff. */
  takenBackDiff?: string;
}

/** Chooses what an agent is shown, as a list of user messages. `standard` is what it would get by default. */
export type View = (context: ViewContext, standard: string[]) => string[] | Promise<string[]>;

/** Whether an author only prepares the ground for another, as a planner or a researcher does. */
export function onlyPrepares(author: string, { roster, lead, diff }: ViewContext): boolean {
  if (lead && diff === undefined) return author !== lead;
  const { advises } = roster.find(({ name }) => name === author) ?? {};
  const followers = roster.filter(({ role, after }) => role === 'author' && after?.includes(author));
  return advises ?? followers.some((follower) => !follower.advises);
}
