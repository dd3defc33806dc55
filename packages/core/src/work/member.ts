import type { AgentEvent } from '../events.js';
import type { Model } from '../models/model.js';
import type { Finding, Verdict } from './finding.js';
import type { Ask } from './person.js';

export interface TurnOutcome {
  /**
   * `repeating`: the same call came five times. `no_verdict`: a reviewer would not call `submit_review`.
   * `unfinished`: a nested team ended without its own sign-off.
   */
  ending: 'done' | 'gave_up' | 'step_limit' | 'repeating' | 'no_verdict' | 'refused' | 'cut_off' | 'unfinished';
  /** The agent's own last words. */
  summary: string;
  verdict?: Verdict;
  /** What an author reported on the side, such as a suspected bug. */
  reports?: Finding[];
}

/** What a team lends to a member for one turn. */
export interface TurnContext {
  agent: string;
  signal: AbortSignal;
  emit: (event: AgentEvent) => void;
  /** Throws a BudgetError when no more may be spent. */
  checkBudget: () => void;
  redact: (text: string) => string;
  /** Wraps each call that may change the subject, so that its changes can be told from anyone else's. */
  writing?: <T>(write: () => Promise<T>) => Promise<T>;
  ask?: Ask;
}

/** Anything that can take a turn: an agent, or a whole team. */
export interface Member {
  /** Tells the supervisor what this member is for. */
  readonly description: string;
  readonly role: 'author' | 'reviewer';
  /** Reviewers that go before this one, and whose analysis it is shown. */
  readonly after?: readonly string[];
  /** Every model that a turn may call. */
  readonly models: readonly Model[];
  takeTurn(briefing: readonly string[], context: TurnContext): Promise<TurnOutcome>;
}
