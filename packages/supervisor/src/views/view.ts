import type { RunState, MemberRule, Unmet } from '../rules/index.js';

export interface ViewContext {
  agent: string;
  state: RunState;
  unmet: readonly Unmet[];
  roster: readonly MemberRule[];
  /** The change so far, or one part of a large one. Undefined in a team with no subject. */
  diff: string | undefined;
  /** Set when a reviewer gets a large diff in parts. */
  part?: { number: number; count: number };
  changedFiles: readonly string[];
}

/** Chooses what an agent is shown, as a list of user messages. `standard` is what it would get by default. */
export type View = (context: ViewContext, standard: string[]) => string[] | Promise<string[]>;
