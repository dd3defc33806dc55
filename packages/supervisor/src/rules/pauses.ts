import type { PendingCall } from '@signoff/core';
import { type Journal, type PauseEntry, entriesOf } from './journal.js';

/** The latest pause of each turn that has not ended. */
export function openPauses(journal: Journal): PauseEntry[] {
  const open = new Map<string, PauseEntry>();
  for (const entry of journal) {
    if (entry.type === 'pause') open.set(entry.agent, entry);
    if (entry.type === 'turn') open.delete(entry.agent);
  }
  return [...open.values()];
}

/** Whether each call that the user has answered was approved, by its id. */
export function callAnswers(journal: Journal): Map<string, boolean> {
  const answers = entriesOf(journal, 'answer').filter(({ call }) => call);
  return new Map(answers.map(({ id = '', approved }) => [id, approved === true]));
}

/** The calls that wait for the user. */
export function pendingCalls(journal: Journal): (PendingCall & { agent: string })[] {
  const answered = callAnswers(journal);
  const calls = openPauses(journal).flatMap(({ agent, pending }) => pending.map((call) => ({ ...call, agent })));
  return calls.filter(({ id }) => !answered.has(id));
}

/** The paused authors that have an answer to act on. */
export function answeredAuthors(journal: Journal): string[] {
  const answered = callAnswers(journal);
  return openPauses(journal)
    .filter(({ pending }) => pending.some(({ id }) => answered.has(id)))
    .map(({ agent }) => agent);
}
