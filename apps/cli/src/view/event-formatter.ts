import { type AgentEvent, oneLine, plural } from '@signoff/core';
import { FINISH, type TeamEvent, cutShort } from '@signoff/supervisor';
import type { Activity } from './activity.js';
import { duration } from './figures.js';
import { type Layout, checkLines, findingLines, indented, reviewLines, warningLines } from './lines.js';
import { plain, plainLine } from './plain.js';
import { LineBuffer } from './line-buffer.js';
import type { Style } from './style.js';
import { changeWords, subjectOfCall, whyChosen } from './words.js';

type Event<Type extends TeamEvent['type']> = Extract<TeamEvent, { type: Type }>;

const MAX_FINDINGS = 10;

/** Turns a run's events into lines. */
export class EventFormatter {
  readonly #style: Style;
  readonly #activity: Activity;
  readonly #buffer = new LineBuffer();
  #route: Event<'route'> | undefined;

  constructor(style: Style, activity: Activity) {
    this.#activity = activity;
    this.#style = style;
  }

  format(event: TeamEvent): string[] {
    this.#activity.update(event);
    const { bold, dim } = this.#style.ink;
    const layout = this.#layout(0);
    switch (event.type) {
      case 'run_start': {
        const title = bold(`${event.resumed ? 'Resuming run' : 'Run'} ${plainLine(event.runId)}`);
        return [this.#style.fit(`${title}  ${oneLine(plain(event.task).trim().split('\n\n')[0]!, 200)}`)];
      }
      case 'route':
        this.#route = event;
        return event.next[0] === FINISH ? ['', ...this.#dimLines(`Finishing: ${event.reason}`, layout)] : [];
      case 'turn_start':
        return this.#turnStart(event);
      case 'turn_end':
        return this.#turnEnd(event);
      case 'check_start':
        return this.#style.rich ? [] : [`Checking ${plainLine(event.check)}${event.baseline ? ' at the start' : ''}`];
      case 'check_end':
        return checkLines(event.baseline ? `${event.check} at the start` : event.check, event.result, layout);
      case 'changed':
        return warningLines(changeWords(event), layout);
      case 'run_end':
        return [...this.rest(), dim(`Ended after ${this.#activity.totals()}`), ''];
      default:
        if (event.agent !== undefined) return this.#agentEventLines(event);
        if (event.type === 'warning') return warningLines(event.message, layout);
        // On a terminal the footer shows a check's passing states.
        return this.#style.rich && event.check ? [] : indented(this.#dimLines(event.message, this.#layout(2)));
    }
  }

  /** What agents were in the middle of saying. */
  rest(): string[] {
    return this.#buffer.unfinished().flatMap(([agent]) => this.#textLines(agent, this.#buffer.end(agent)));
  }

  footer(): string[] {
    const { cyan, dim } = this.#style.ink;
    const saying = this.#buffer
      .unfinished()
      .flatMap(([agent, text]) => (text.trim() ? this.#textLines(agent, [text.slice(-2000)]).slice(-6) : []));
    return [...saying, ...this.#activity.rows().map(cyan), dim(`  ${this.#activity.totals()}. Ctrl-C stops.`)];
  }

  #layout(indent: number): Layout {
    return { style: this.#style, indent, maxItems: MAX_FINDINGS };
  }

  #dimLines(text: string, { indent }: Layout): string[] {
    return this.#style.wrap(plainLine(text), indent).map(this.#style.ink.dim);
  }

  /** Indents an agent's lines, and puts its name on each unless the round's heading has made it plain. */
  #withAgentName(agent: string, lines: (layout: Layout) => string[]): string[] {
    const next = this.#route?.next ?? [];
    const width = Math.max(...next.map(({ length }) => length));
    const name = next.length === 1 && next[0] === agent ? '' : `${plainLine(agent).padEnd(width)} `;
    const lead = `  ${name && this.#style.ink.cyan(name)}`;
    return lines(this.#layout(2 + name.length)).map((line) => lead + line);
  }

  #textLines(agent: string, lines: readonly string[]): string[] {
    const bar = this.#style.ink.dim('│');
    return this.#withAgentName(agent, ({ indent }) =>
      lines.flatMap((line) => this.#style.wrap(line, indent + 2)).map((row) => `${bar} ${row}`.trimEnd()),
    );
  }

  #turnStart({ agent, round, maxRounds }: Event<'turn_start'>): string[] {
    const { bold, cyan, dim } = this.#style.ink;
    const title = `${bold(`Round ${round} of ${maxRounds}`)}  ${bold(cyan(plainLine(agent)))}`;
    if (!this.#route?.next.includes(agent)) this.#route = undefined;
    const why = this.#route ? whyChosen(this.#route, agent) : 'takes up its broken-off turn';
    const gap = this.#route && this.#route.next[0] !== agent ? [] : [''];
    return [...gap, `${title}  ${dim(this.#activity.totals())}`, ...indented(this.#dimLines(why, this.#layout(2)))];
  }

  #turnEnd(event: Event<'turn_end'>): string[] {
    const { agent, summary, verdict, reports = [], ending } = event;
    const problem = ending === 'gave_up' ? `gave up: ${summary}` : cutShort(event);
    const layout = this.#layout(2);
    return [
      ...this.#textLines(agent, this.#buffer.end(agent)),
      ...indented(verdict ? reviewLines({ ...verdict, agent, summary }, layout) : []),
      ...indented(findingLines(reports, layout)),
      ...indented(problem ? warningLines(`${agent} ${problem}`, layout) : []),
    ];
  }

  #agentEventLines(event: AgentEvent): string[] {
    const { agent } = event;
    if (event.type === 'text') return this.#textLines(agent, this.#buffer.add(agent, event.text));
    return [
      ...this.#textLines(agent, this.#buffer.end(agent)),
      ...this.#withAgentName(agent, (layout) => this.#stepLines(event, layout)),
    ];
  }

  #stepLines(event: AgentEvent, layout: Layout): string[] {
    const style = this.#style;
    switch (event.type) {
      case 'tool_result': {
        // The verdict gets a line of its own.
        if (event.ok && event.tool === 'submit_review') return [];
        const call = `${oneLine(plain(event.tool), 80)} ${style.ink.dim(subjectOfCall(event.arguments))}`.trimEnd();
        if (event.ok) return [style.fit(`${style.ink.dim('•')} ${call}`, layout.indent)];
        const error = oneLine(plain(event.result), 200);
        return [style.fit(`${style.mark('bad')} ${call}`, layout.indent), style.fit(`  ${error}`, layout.indent)];
      }
      case 'retry':
        return warningLines(`Retry ${event.attempt} in ${duration(event.delayMs)}: ${event.reason}`, layout);
      case 'warning':
        return warningLines(event.message, layout);
      case 'progress':
        return this.#dimLines(event.message, layout);
      case 'context_trimmed':
        return this.#dimLines(`Cleared ${plural(event.cleared, 'old tool result')} to make room`, layout);
      default:
        return [];
    }
  }
}
