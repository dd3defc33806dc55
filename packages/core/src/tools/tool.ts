import type { Notice } from '../events.js';
import type { ToolSpec } from '../models/model.js';
import type { Finding } from '../work/finding.js';
import type { TurnOutcome } from '../work/member.js';
import type { Ask } from '../work/person.js';

/** `read` calls of one reply run concurrently, and are the only kind that a reviewer may have. */
export type Effect = 'read' | 'write' | 'exec';

export interface ToolContext {
  agent: string;
  signal: AbortSignal;
  emit: (notice: Notice) => void;
  /** Present when a person can be asked. */
  ask?: Ask;
  /** Adds a finding to the turn's reports, which end up in the result. */
  report: (finding: Finding) => void;
  /** Ends the turn once this call returns. */
  endTurn: (outcome: TurnOutcome) => void;
}

export interface Tool {
  readonly name: string;
  readonly effect: Effect;
  spec(): Promise<ToolSpec>;
  /** Takes the model's parsed but unchecked arguments. The message of whatever it throws goes to the model. */
  call(input: unknown, context: ToolContext): Promise<string>;
}
