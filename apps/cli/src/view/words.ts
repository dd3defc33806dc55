// What the terminal and the reports say alike. Nothing here is made safe yet: each of them does that in its own way.
import { type CheckResult, type Finding, type Verdict, isRecord, oneLine } from '@signoff/core';
import { type RevisionEntry, type RouteEntry, type RunResult, startOf } from '@signoff/supervisor';
import type { StoredRun } from '@signoff/runs';
import { JOBS } from '@signoff/teams';
import { scoreText } from './figures.js';
import { escapeInvisible } from './plain.js';
import type { Tone } from './style.js';

export type RunStatus = StoredRun['status'];

export const NO_EVIDENCE = 'No check has a result for these files.';

const ENDINGS: Record<RunStatus, { tone: Tone; cause?: string }> = {
  finished: { tone: 'good' },
  max_rounds: { tone: 'bad', cause: 'the round limit was reached' },
  stalled: { tone: 'bad', cause: 'the run stalled' },
  gave_up: { tone: 'bad' },
  needs_approval: { tone: 'warn' },
  rejected: { tone: 'bad' },
  over_budget: { tone: 'warn' },
  cancelled: { tone: 'warn' },
  failed: { tone: 'bad' },
  running: { tone: 'warn', cause: 'the run is still going' },
  interrupted: { tone: 'warn', cause: 'the run was interrupted before it ended' },
};

// A later version may have stored a status that this one does not know.
export const toneOfStatus = (status: RunStatus): Tone => ENDINGS[status]?.tone ?? 'warn';

/** The verdict, the first reason against a sign-off, and what else is missing. */
export function verdictOf(result: RunResult, status: RunStatus): { title: string; why: string; more: string[] } {
  if (status === 'finished') return { title: 'Signed off', why: '', more: [] };
  const ended = status !== 'running' && status !== 'interrupted';
  const [first, ...more] = ended ? result.unmet.map(({ reason }) => reason) : [];
  const why = [ENDINGS[status]?.cause, first].filter(Boolean).join('; ');
  return { title: 'Not signed off', why: why || status, more };
}

export function toneOfCheck({ status, approval }: Pick<CheckResult, 'status' | 'approval'>): Tone {
  if (status === 'pass') return 'good';
  return approval ? 'warn' : 'bad';
}

type ShownVerdict = Pick<Verdict, 'approved' | 'score'> & { current?: boolean };

export function toneOfReview({ approved, current = true }: ShownVerdict): Tone {
  if (!current) return 'warn';
  return approved ? 'good' : 'bad';
}

export function verdictWords({ approved, score, current = true }: ShownVerdict): string {
  const scored = score === undefined ? '' : ` (${scoreText(score)})`;
  return `${approved ? 'approved' : 'requested changes'}${scored}${current ? '' : ' on an earlier revision'}`;
}

export function severityWords({ severity, resolved }: Finding & { resolved?: boolean }): string {
  if (resolved) return 'resolved';
  return severity === 'must_fix' ? 'must fix' : 'nice to have';
}

/** The member in whose turn an agent works: `backend` for `backend/coder`. */
export const memberOf = (agent: string): string => agent.split('/', 1)[0]!;

export function whyChosen({ next, by, reason }: Pick<RouteEntry, 'next' | 'by' | 'reason'>, agent: string): string {
  if (next[0] !== agent) return `works alongside ${next[0]}`;
  const chooser = {
    router: 'chosen',
    only_move: 'the only move',
    fallback: 'chosen by the gates',
    hand_off: 'handed the work',
  }[by];
  return reason ? `${chooser}: ${reason}` : chooser;
}

export function changeWords({ cause, files = [] }: Pick<RevisionEntry, 'cause' | 'files'>): string {
  const who = cause === 'check' ? 'A check' : 'Someone outside the run';
  return `${who} changed ${files.join(', ') || 'the work'}, so the evidence so far no longer counts.`;
}

const KEY_ARGUMENTS = ['command', 'pattern', 'path', 'verdict', 'reason', 'input', 'title'];

/** The argument that says what a call is about, as one short line. */
export function subjectOfCall(text: string): string {
  const short = (value: string): string => oneLine(escapeInvisible(oneLine(value, 200)), 160);
  try {
    const input: unknown = JSON.parse(text);
    if (!isRecord(input)) return short(text);
    const key = KEY_ARGUMENTS.map((name) => input[name]).find((value) => typeof value === 'string');
    return short(key ?? (Object.values(input).some((value) => value !== null) ? text : ''));
  } catch {
    // A stored call has had its middle cut out.
    return short(/"(?:command|path)":\s*"([^"]*)/.exec(text)?.[1] ?? text);
  }
}

/** What the user asked for. The task of some jobs is a prompt that they never wrote. */
export function titleOf({ spec, journal }: StoredRun): string {
  return spec?.title ?? (spec && JOBS[spec.kind]?.title?.(spec)) ?? startOf(journal).task;
}
