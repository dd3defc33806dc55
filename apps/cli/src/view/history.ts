import { plural } from '@signoff/core';
import { type Journal, cutShort } from '@signoff/supervisor';
import { duration } from './figures.js';
import { type Layout, checkLines, indented, reviewLines, textLines, warningLines } from './lines.js';
import { plainLine } from './plain.js';
import { type Round, timelineOf } from './timeline.js';

function roundLines({ number, agent, why, calls, ms, turn }: Round, outer: Layout): string[] {
  const { style } = outer;
  const { bold, dim } = style.ink;
  const layout = { ...outer, indent: outer.indent + 2 };
  const title = plainLine(number ? `${number}. ${agent}` : `${agent} (turn not ended)`);
  const problem = turn && cutShort(turn);
  const said = turn?.verdict
    ? reviewLines({ ...turn.verdict, agent, summary: turn.summary }, layout)
    : textLines(turn?.summary ?? '', layout);
  return [
    `${bold(title)}  ${dim(`${duration(ms)}, ${plural(calls.length, 'tool call')}`)}`,
    ...indented([...textLines(why, layout).map(dim), ...said, ...(problem ? warningLines(problem, layout) : [])]),
  ];
}

/** A stored run's rounds, with the checks and events between them. */
export function historyLines(journal: Journal, layout: Layout): string[] {
  return timelineOf(journal).flatMap((step) => {
    if (step.type === 'round') return roundLines(step, layout);
    return step.type === 'check' ? checkLines(step.name, step.result, layout) : textLines(step.text, layout);
  });
}
