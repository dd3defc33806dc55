// What remains of a turn's cleared steps. It is made without a model call, so it also serves after an overflow.
import type { Message } from '../models/model.js';
import { clip, oneLine } from '../text.js';

const MAX_SAID_LENGTH = 6000;
const MAX_OUTLINE_LENGTH = 2000;
const MAX_OUTLINE_LINE_LENGTH = 120;
/** What comes before a line's own text in a numbered listing. */
const LINE_NUMBER = /^\d+\t/;

/** In the order in which they are given up when the room runs out. */
const KINDS = ['result', 'call', 'said'] as const;

export interface Note {
  kind: (typeof KINDS)[number];
  text: string;
}

const indentOf = (line: string): number => line.replace(LINE_NUMBER, '').search(/\S/);

/** A short result whole. Of a long one, the least indented lines: in code, those are the definitions. */
function outlineOf(result: string): string {
  if (result.length <= MAX_OUTLINE_LENGTH / 4) return result;
  const lines = result.split('\n').filter((line) => /\p{L}/u.test(line));
  const least = lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const outer = lines.filter((line) => indentOf(line) === least).map((line) => oneLine(line, MAX_OUTLINE_LINE_LENGTH));
  return clip(outer.join('\n'), MAX_OUTLINE_LENGTH);
}

export function notesOn(step: readonly Message[]): Note[] {
  const results = new Map(
    step.flatMap((message) => (message.role === 'tool' ? [[message.callId, message.content]] : [])),
  );
  return step.flatMap((message): Note[] => {
    if (message.role !== 'assistant') return [];
    const said = message.content.trim();
    const calls = message.toolCalls.flatMap((call): Note[] => [
      { kind: 'call', text: `- ${call.name} ${oneLine(call.arguments, 100)}` },
      { kind: 'result', text: outlineOf(results.get(call.id) ?? '').replace(/^/gm, '  > ') },
    ]);
    return said ? [{ kind: 'said', text: `- you said: ${clip(said, MAX_SAID_LENGTH)}` }, ...calls] : calls;
  });
}

/** The notes that fit in `room` characters. Of each kind, the oldest go first. */
export function notesWithin(notes: readonly Note[], room: number): Note[] {
  const kept = new Set(notes);
  let size = notes.reduce((sum, { text }) => sum + text.length, 0);
  for (const note of KINDS.flatMap((kind) => notes.filter((note) => note.kind === kind))) {
    if (size <= room) break;
    kept.delete(note);
    size -= note.text.length;
  }
  return [...kept];
}

export function digestOf(notes: readonly Note[]): string {
  const lead =
    '[signoff] Your earlier steps in this turn were cleared to save room. Their effects remain. Below is what you ' +
    'said, and an outline of the results. To see a part again, ask for just those lines.';
  return [lead, ...notes.map(({ text }) => text)].join('\n');
}
