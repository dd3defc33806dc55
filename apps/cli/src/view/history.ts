import { plural } from '@signoff/core';
import { type Journal, cutShort } from '@signoff/supervisor';
import { duration } from './figures.js';
import { type Room, checkLines, indented, reviewLines, textLines, warningLines } from './lines.js';
import { plainLine } from './plain.js';
import { type Round, timelineOf } from './timeline.js';

function roundLines({ number, agent, why, calls, ms, turn }: Round, outer: Room): string[] {
  const { style } = outer;
  const { bold, dim } = style.ink;
  const room = { ...outer, indent: outer.indent + 2 };
  const title = plainLine(number ? `${number}. ${agent}` : `${agent} (turn not ended)`);
  const trouble = turn && cutShort(turn);
  const said = turn?.verdict
    ? reviewLines({ ...turn.verdict, agent, summary: turn.summary }, room)
    : textLines(turn?.summary ?? '', room);
  return [
    `${bold(title)}  ${dim(`${duration(ms)}, ${plural(calls.length, 'tool call')}`)}`,
    ...indented([...textLines(why, room).map(dim), ...said, ...(trouble ? warningLines(trouble, room) : [])]),
  ];
}

/** A stored run's rounds, with the checks and events between them. */
export function historyLines(journal: Journal, room: Room): string[] {
  return timelineOf(journal).flatMap((step) => {
    if (step.type === 'round') return roundLines(step, room);
    return step.type === 'check' ? checkLines(step.name, step.result, room) : textLines(step.text, room);
  });
}
