import { NO_USAGE, type Usage, addUsage } from '@signoff/core';
import type { TeamEvent } from '@signoff/supervisor';
import { duration, spending, tokensOf } from './figures.js';
import { plainLine } from './plain.js';
import { memberOf, subjectOfCall } from './words.js';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

/** What is going on now, and what the run has taken so far. */
export class Activity {
  readonly #startedAt = Date.now();
  readonly #doing = new Map<string, string>();
  readonly #checkingSince = new Map<string, number>();
  #usage: Usage = NO_USAGE;

  update(event: TeamEvent): void {
    switch (event.type) {
      case 'usage':
        return this.spend(event.usage);
      case 'turn_start':
        return void this.#doing.set(event.agent, 'thinking');
      case 'tool_result':
        return this.#setDoing(event.agent, 'thinking');
      case 'text':
        return this.#setDoing(event.agent, 'writing');
      case 'tool_call':
        return this.#setDoing(event.agent, `${event.tool} ${subjectOfCall(event.arguments)}`);
      case 'retry':
        return this.#setDoing(event.agent, 'retrying');
      case 'progress':
        return this.#setDoing(event.agent ?? event.check ?? '', event.message);
      case 'check_start':
        this.#checkingSince.set(event.check, Date.now());
        return void this.#doing.set(event.check, 'running');
      case 'turn_end':
        return void this.#doing.delete(event.agent);
      case 'check_end':
        this.#checkingSince.delete(event.check);
        return void this.#doing.delete(event.check);
      default:
    }
  }

  spend(usage: Usage): void {
    this.#usage = addUsage(this.#usage, usage);
  }

  totals(): string {
    const time = duration(Date.now() - this.#startedAt);
    return tokensOf(this.#usage) > 0 || this.#usage.costUsd !== 0 ? `${time}, ${spending(this.#usage)}` : time;
  }

  /** A row for each thing under way. */
  rows(): string[] {
    const frame = SPINNER[Math.floor(Date.now() / 100) % SPINNER.length];
    const doing = [...this.#doing].map(([who, what]) => `${who}: ${what}`);
    return (doing.length > 0 ? doing : ['deciding what is next']).map((row) => `${frame} ${plainLine(row)}`);
  }

  /** A line for each check that has been running for at least `ms`. */
  longChecks(ms: number): string[] {
    return [...this.#checkingSince]
      .map(([check, since]) => ({ check, elapsed: Date.now() - since }))
      .filter(({ elapsed }) => elapsed >= ms)
      .map(({ check, elapsed }) => `  Still checking ${plainLine(check)} (${duration(elapsed)})`);
  }

  /** A member of a nested team works in that team's turn. */
  #setDoing(agent: string, what: string): void {
    const who = memberOf(agent);
    if (this.#doing.has(who)) this.#doing.set(who, what);
  }
}
