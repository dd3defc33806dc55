import { type AgentEvent, oneLine, plural } from '@signoff/core';
import { FINISH, type TeamEvent, cutShort } from '@signoff/supervisor';
import type { Activity } from './activity.js';
import { duration } from './figures.js';
import { type Room, checkLines, findingLines, indented, reviewLines, warningLines } from './lines.js';
import { plain, plainLine } from './plain.js';
import { Speech } from './speech.js';
import type { Style } from './style.js';
import { changeWords, subjectOfCall, whyChosen } from './words.js';

type Event<Type extends TeamEvent['type']> = Extract<TeamEvent, { type: Type }>;

const MOST_FINDINGS = 10;

/** Turns a run's events into lines. */
export class Narrator {
  readonly #style: Style;
  readonly #activity: Activity;
  readonly #speech = new Speech();
  #route: Event<'route'> | undefined;

  constructor(style: Style, activity: Activity) {
    this.#activity = activity;
    this.#style = style;
  }

  tell(event: TeamEvent): string[] {
    this.#activity.hear(event);
    const { bold, dim } = this.#style.ink;
    const room = this.#room(0);
    switch (event.type) {
      case 'run_start': {
        const title = bold(`${event.resumed ? 'Resuming run' : 'Run'} ${plainLine(event.runId)}`);
        return [this.#style.fit(`${title}  ${oneLine(plain(event.task), 200)}`)];
      }
      case 'route':
        this.#route = event;
        return event.next[0] === FINISH ? ['', ...this.#aside(`Finishing: ${event.reason}`, room)] : [];
      case 'turn_start':
        return this.#turnStart(event);
      case 'turn_end':
        return this.#turnEnd(event);
      case 'check_start':
        return this.#style.rich ? [] : [`Checking ${plainLine(event.check)}${event.baseline ? ' at the start' : ''}`];
      case 'check_end':
        return checkLines(event.baseline ? `${event.check} at the start` : event.check, event.result, room);
      case 'changed':
        return warningLines(changeWords(event), room);
      case 'run_end':
        return [...this.rest(), dim(`Ended after ${this.#activity.totals()}`), ''];
      default:
        if (event.agent !== undefined) return this.#inTurn(event);
        if (event.type === 'warning') return warningLines(event.message, room);
        // On a terminal the footer shows a check's passing states.
        return this.#style.rich && event.check ? [] : indented(this.#aside(event.message, this.#room(2)));
    }
  }

  /** What agents were in the middle of saying. */
  rest(): string[] {
    return this.#speech.unfinished().flatMap(([agent]) => this.#said(agent, this.#speech.end(agent)));
  }

  footer(): string[] {
    const { cyan, dim } = this.#style.ink;
    const saying = this.#speech
      .unfinished()
      .flatMap(([agent, text]) => (text.trim() ? this.#said(agent, [text.slice(-2000)]).slice(-6) : []));
    return [...saying, ...this.#activity.rows().map(cyan), dim(`  ${this.#activity.totals()}. Ctrl-C stops.`)];
  }

  #room(indent: number): Room {
    return { style: this.#style, indent, most: MOST_FINDINGS };
  }

  #aside(text: string, { indent }: Room): string[] {
    return this.#style.wrap(plainLine(text), indent).map(this.#style.ink.dim);
  }

  /** Indents an agent's lines, and puts its name on each unless the round's heading has made it plain. */
  #by(agent: string, lines: (room: Room) => string[]): string[] {
    const next = this.#route?.next ?? [];
    const width = Math.max(...next.map(({ length }) => length));
    const name = next.length === 1 && next[0] === agent ? '' : `${plainLine(agent).padEnd(width)} `;
    const lead = `  ${name && this.#style.ink.cyan(name)}`;
    return lines(this.#room(2 + name.length)).map((line) => lead + line);
  }

  #said(agent: string, lines: readonly string[]): string[] {
    const bar = this.#style.ink.dim('│');
    return this.#by(agent, ({ indent }) =>
      lines.flatMap((line) => this.#style.wrap(line, indent + 2)).map((row) => `${bar} ${row}`.trimEnd()),
    );
  }

  #turnStart({ agent, round, maxRounds }: Event<'turn_start'>): string[] {
    const { bold, cyan, dim } = this.#style.ink;
    const title = `${bold(`Round ${round} of ${maxRounds}`)}  ${bold(cyan(plainLine(agent)))}`;
    const why = this.#route?.next.includes(agent) ? whyChosen(this.#route, agent) : 'takes up its broken-off turn';
    if (!this.#route?.next.includes(agent)) this.#route = undefined;
    const gap = this.#route && this.#route.next[0] !== agent ? [] : [''];
    return [...gap, `${title}  ${dim(this.#activity.totals())}`, ...indented(this.#aside(why, this.#room(2)))];
  }

  #turnEnd(event: Event<'turn_end'>): string[] {
    const { agent, summary, verdict, reports = [], ending } = event;
    const trouble = ending === 'gave_up' ? `gave up: ${summary}` : cutShort(event);
    const room = this.#room(2);
    return [
      ...this.#said(agent, this.#speech.end(agent)),
      ...indented(verdict ? reviewLines({ ...verdict, agent, summary }, room) : []),
      ...indented(findingLines(reports, room)),
      ...indented(trouble ? warningLines(`${agent} ${trouble}`, room) : []),
    ];
  }

  #inTurn(event: AgentEvent): string[] {
    const { agent } = event;
    if (event.type === 'text') return this.#said(agent, this.#speech.add(agent, event.text));
    return [...this.#said(agent, this.#speech.end(agent)), ...this.#by(agent, (room) => this.#step(event, room))];
  }

  #step(event: AgentEvent, room: Room): string[] {
    const style = this.#style;
    switch (event.type) {
      case 'tool_result': {
        // The verdict gets a line of its own.
        if (event.ok && event.tool === 'submit_review') return [];
        const call = `${oneLine(plain(event.tool), 80)} ${style.ink.dim(subjectOfCall(event.arguments))}`.trimEnd();
        if (event.ok) return [style.fit(`${style.ink.dim('•')} ${call}`, room.indent)];
        const error = oneLine(plain(event.result), 200);
        return [style.fit(`${style.mark('bad')} ${call}`, room.indent), style.fit(`  ${error}`, room.indent)];
      }
      case 'retry':
        return warningLines(`Retry ${event.attempt} in ${duration(event.delayMs)}: ${event.reason}`, room);
      case 'warning':
        return warningLines(event.message, room);
      case 'progress':
        return this.#aside(event.message, room);
      case 'context_trimmed':
        return this.#aside(`Cleared ${plural(event.cleared, 'old tool result')} to make room`, room);
      default:
        return [];
    }
  }
}
