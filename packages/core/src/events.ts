import type { Usage } from './models/usage.js';

/** What any part may tell the user: a passing state such as a download, or something to act on. */
export type Notice = { type: 'progress'; message: string } | { type: 'warning'; message: string };

export type ModelEvent =
  | Notice
  | { type: 'text'; text: string }
  /** Text emitted since the last whole reply belonged to the attempt that failed. */
  | { type: 'retry'; attempt: number; delayMs: number; reason: string; status?: number };

/** What happens inside a turn, before it is tagged with the agent. */
export type TurnEvent =
  | ModelEvent
  | { type: 'usage'; model: string; usage: Usage }
  | { type: 'tool_call'; id: string; tool: string; arguments: string }
  | { type: 'tool_result'; id: string; tool: string; arguments: string; ok: boolean; result: string }
  | { type: 'context_trimmed'; cleared: number };

/** A member of a nested team is named by its path, such as `backend/coder`. */
export type AgentEvent = TurnEvent & { agent: string };
