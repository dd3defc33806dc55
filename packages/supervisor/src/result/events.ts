import type { AgentEvent, CheckResult, Notice, TurnOutcome } from '@signoff/core';
import type { RunResult } from './result.js';
import type { RevisionEntry, RouteEntry } from '../rules/index.js';

export type TeamEvent<Output = unknown> =
  | AgentEvent
  | (Notice & { agent?: undefined; check?: string })
  | { type: 'run_start'; runId: string; task: string; resumed: boolean }
  | { type: 'route'; next: string[]; reason: string; instructions?: Record<string, string>; by: RouteEntry['by'] }
  | { type: 'turn_start'; agent: string; round: number; maxRounds: number }
  | ({ type: 'turn_end'; agent: string; round: number } & TurnOutcome)
  | { type: 'check_start'; check: string; baseline: boolean }
  | { type: 'check_end'; check: string; baseline: boolean; result: Omit<CheckResult, 'data'> }
  /** The subject changed with no author at work, which voids the evidence so far. */
  | { type: 'changed'; cause: Exclude<RevisionEntry['cause'], 'turn'>; files: string[] }
  | { type: 'run_end'; result: RunResult<Output> };
