import type { TurnContext } from '@signoff/core';
import type { Choice, RunState, Unmet } from '../rules/index.js';

export interface RouterContext<Name extends string = string> {
  state: RunState;
  roster: readonly { name: Name; role: 'author' | 'reviewer'; description: string }[];
  /** The author who has to speak last, if the team names one. */
  lead?: Name;
  unmet: readonly Unmet[];
  /** Always two or more: with one legal move no router is asked. */
  legal: readonly Choice<Name>['next'][];
  /** The agent that the first unmet gate names, or FINISH. */
  suggested: Choice<Name>;
  signal: AbortSignal;
  /** @internal */
  turn: TurnContext;
}

/** One choice, or a list of authors to work at once. */
export type Proposal<Name extends string = string> = Choice<Name> | readonly Choice<Name>[] | undefined;

/** Proposes who works next. No proposal, or an illegal one, gives way to `suggested`. */
export type Router<Name extends string = string> = (
  context: RouterContext<Name>,
) => Proposal<Name> | Promise<Proposal<Name>>;

/** The model-free router. */
export function followGates<Name extends string>({ suggested }: RouterContext<Name>): Choice<Name> {
  return suggested;
}
