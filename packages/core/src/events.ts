import type { ModelEvent } from './models/model.js';
import type { Usage } from './models/usage.js';

export type { ModelEvent, Notice } from './models/model.js';

/** What happens inside a turn, before it is tagged with the agent. */
export type TurnEvent =
  | ModelEvent
  | { type: 'usage'; model: string; usage: Usage }
  | { type: 'tool_call'; id: string; tool: string; arguments: string }
  | { type: 'tool_result'; id: string; tool: string; arguments: string; ok: boolean; result: string }
  | { type: 'context_trimmed'; cleared: number };

/** A member of a nested team is named by its path, such as `backend/coder`. */
export type AgentEvent = TurnEvent & { agent: string };
