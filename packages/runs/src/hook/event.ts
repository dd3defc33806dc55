import { decodeText } from '@signoff/core/system';
import { HOOK_AGENTS, type Moment } from './agents.js';

/** What the agents' events have in common. */
export interface HookEvent {
  moment: Moment;
  conversation: string;
  folders: string[];
  /** The agent's last words. */
  message: string | undefined;
  /** The agent has work going on in the background, so what changes after this stop may be its own. */
  isPause: boolean;
  /** Cursor also runs Claude Code's hooks. This is the same in both calls, and undefined for other agents. */
  cursorId: string | undefined;
}

const MOMENTS = new Map(
  Object.values(HOOK_AGENTS).flatMap(({ events }) =>
    Object.entries(events).map(([moment, name]) => [name, moment as Moment]),
  ),
);

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function fieldsOf(input: Buffer): Record<string, unknown> {
  try {
    return { ...(JSON.parse(decodeText(input)) as object) };
  } catch {
    throw new Error('The event on standard input is not JSON.');
  }
}

/** Undefined for an event that is none of Signoff's business. It does without zod, which takes too long to load. */
export function parseEvent(input: Buffer): HookEvent | undefined {
  const fields = fieldsOf(input);
  const name = textOf(fields.hook_event_name);
  const conversation = textOf(fields.conversation_id) ?? textOf(fields.session_id);
  if (!name) throw new Error('The event has no "hook_event_name".');
  const moment = MOMENTS.get(name);
  // An agent that was interrupted did not want to stop.
  if (!moment || fields.status === 'aborted' || fields.status === 'error') return undefined;
  if (!conversation) throw new Error('The event has no "session_id" or "conversation_id".');

  const roots = listOf(fields.workspace_roots).flatMap((root) => textOf(root) ?? []);
  const isCursor = fields.conversation_id !== undefined;
  return {
    moment,
    conversation,
    folders: roots.length > 0 ? roots : [textOf(fields.cwd) ?? process.cwd()],
    message: textOf(fields.last_assistant_message) ?? textOf(fields.prompt_response) ?? textOf(fields.text),
    isPause: listOf(fields.background_tasks).length > 0,
    cursorId: isCursor ? JSON.stringify([fields.generation_id, fields.loop_count]) : undefined,
  };
}
