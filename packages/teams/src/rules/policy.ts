import {
  type Gate,
  type RunState,
  approvedBy,
  authorHasSeen,
  checksPass,
  isAuthorTurn,
  somethingChanged,
} from '@signoff/supervisor/rules';
import { buildScore } from './score.js';

export const SCAN = 'security-scan';

/** A job's gates as plain data, so that a workflow can rebuild them where no team can be made. */
export type Policy =
  | { kind: 'standard' }
  | { kind: 'fix' }
  | { kind: 'answer' }
  | { kind: 'build'; threshold: number; securityAlways: boolean };

const approvals = (state: RunState, include: (reviewer: string) => boolean = () => true): ReturnType<Gate> =>
  Object.keys(state.verdicts)
    .filter(include)
    .flatMap((reviewer) => approvedBy(reviewer)(state));

const answered: Gate = ({ journal }) =>
  journal.findLast(isAuthorTurn)?.ending === 'done' ? [] : [{ reason: 'the question has no answer yet' }];

/** The Security Agent joins for a scan finding of medium risk or worse, and stays until it has lifted a veto. */
function securityJoins({ checks, verdicts }: RunState): boolean {
  const risky = checks[SCAN]?.findings?.some(({ risk }) => risk === 'high' || risk === 'medium');
  return Boolean(risky) || verdicts.security?.approved === false;
}

/**
 * The order is the route. Lint findings wait for the reviewer's, so that the coder fixes both in one turn. A failed
 * scan goes to the coder first, unless it has seen it already and left the code as it is.
 */
function buildGate({ threshold, securityAlways }: Policy & { kind: 'build' }): Gate {
  return (state) => {
    const scanSeen = authorHasSeen(state, ({ name, revision }) => name === SCAN && revision === state.revision);
    const late = (check: string): boolean => check === 'lint' || (check === SCAN && scanSeen);
    const checks = (wanted: boolean): ReturnType<Gate> =>
      Object.keys(state.checks)
        .filter((name) => late(name) === wanted)
        .flatMap((name) => checksPass(name)(state));
    const unmet = [
      ...somethingChanged()(state),
      ...approvals(state, (name) => name === 'security' && (securityAlways || securityJoins(state))),
      ...checks(false),
      ...approvals(state, (name) => name !== 'security'),
      ...checks(true),
    ];
    const { score } = buildScore(state);
    const judged = !('reviewer' in state.verdicts) || state.verdicts.reviewer?.approved;
    return judged && score < threshold
      ? [...unmet, { reason: `the score, ${score}, is below the threshold of ${threshold}` }]
      : unmet;
  };
}

export function gatesOf(policy: Policy): Gate[] {
  switch (policy.kind) {
    case 'standard':
      return [somethingChanged(), checksPass(), approvals];
    case 'fix':
      // Tests that are green from the start leave nothing to change or to review.
      return [checksPass(), (state) => (state.changed ? approvals(state) : [])];
    case 'answer':
      return [answered];
    case 'build':
      return [buildGate(policy)];
  }
}
