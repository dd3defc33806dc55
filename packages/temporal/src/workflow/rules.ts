import type { Action, Rules } from '@signoff/supervisor/rules';
import { gatesOf } from '@signoff/teams/rules';
import type { PlainRules } from './protocol.js';

export const rulesFrom = ({ policy, ...rules }: PlainRules): Rules => ({ ...rules, gates: gatesOf(policy) });

/** An ending's reason is text. The worker takes it from the full journal. */
export const withoutText = (action: Action): Action =>
  action.type === 'end' ? { type: 'end', status: action.status } : action;
