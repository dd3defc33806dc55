import type { Finding, Verdict } from './finding.js';
import type { PendingCall } from './person.js';

export interface TurnOutcome {
  /**
   * `repeating`: the same call came five times. `no_verdict`: a reviewer would not call `submit_review`.
   * `no_answer`: the replies stayed empty, or held calls that could not be read.
   * `no_result`: the lead gave no value that fits the team's `output`.
   * `unfinished`: a nested team ended without its own sign-off. `paused`: the turn goes on once `pending` is answered.
   */
  ending:
    | 'done'
    | 'gave_up'
    | 'step_limit'
    | 'repeating'
    | 'no_verdict'
    | 'no_answer'
    | 'no_result'
    | 'refused'
    | 'cut_off'
    | 'unfinished'
    | 'paused';
  /** The agent's own last words. */
  summary: string;
  verdict?: Verdict;
  /** What an author reported on the side, such as a suspected bug. */
  reports?: Finding[];
  /** Who should work next, from the member's `handoffs`. */
  handOff?: { to: string; note: string };
  /** The lead's value for the team's `output` schema, as plain JSON. */
  output?: unknown;
  pending?: PendingCall[];
}
