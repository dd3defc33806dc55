import type { ApprovalRequest, CheckResult, Revision, Verdict } from '@signoff/core';
import type { Journal, Score } from './journal.js';

/** Something that stands between a run and its sign-off. */
export interface Unmet<Name extends string = string> {
  /** One line. The supervisor model, the author and the user all see it. */
  reason: string;
  /** Who can supply it. Default: the state's `author`. */
  next?: Name;
  /** Set when only the user can supply it. */
  approval?: ApprovalRequest;
}

/** Says what is still missing. Pure: the same state gives the same answer. */
export type Gate<Name extends string = string> = (state: RunState) => Unmet<Name>[];

/** What a journal comes to, for gates, routers and views. */
export interface RunState {
  task: string;
  revision: Revision;
  /** Whether there is a change to judge. */
  changed: boolean;
  /** The last author's own words. */
  summary: string;
  /** Who answers for the work: at first the roster's first author, and then the lead or the author who worked last. */
  author: string | undefined;
  /** Who answers for the subject and its checks: `author`, unless that one cannot change it. */
  writer: string | undefined;
  rounds: number;
  roundsLeft: number;
  /** Each check's result for this revision, if it has one. */
  checks: Record<string, CheckResult | undefined>;
  /** Each reviewer's approval of this revision, or its rejection that still stands. */
  verdicts: Record<string, Verdict | undefined>;
  journal: Journal;
}

export interface MemberRule {
  name: string;
  role: 'author' | 'reviewer';
  after?: readonly string[];
  /** An author that cannot change the subject, in a team where another can. */
  advises?: boolean;
  /** A Tester. */
  triesTests?: boolean;
}

export interface CheckRule {
  name: string;
  settings?: string;
  after?: readonly string[];
}

/** All that `decide` needs to know about a team. */
export interface Rules {
  roster: readonly MemberRule[];
  checks: readonly CheckRule[];
  gates: readonly Gate[];
  maxRounds: number;
  /** The author who has to speak last. */
  lead?: string;
  /** The lead has to submit a value. */
  needsOutput?: boolean;
  /** The team has no subject, so the last author's words are what is judged. */
  summaryIsWork?: boolean;
  /** The name of a check that counts tests. An attempt that passes fewer than the best so far is taken back. */
  keepBest?: string;
  /** The author who writes a plan before anyone else works, and has no turn after that. */
  plan?: { by: string; needsApproval: boolean };
  /** Whether there is a person to ask. */
  canAsk?: boolean;
  score?: (state: RunState) => Score;
}
