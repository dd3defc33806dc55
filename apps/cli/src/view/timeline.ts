import { type CheckResult, NO_USAGE, type Usage, addUsage } from '@signoff/core';
import {
  type CallEntry,
  type Entry,
  FINISH,
  type Journal,
  type RouteEntry,
  type TurnEntry,
  takeBackWords,
} from '@signoff/supervisor';
import { changeWords, memberOf, whyChosen } from './words.js';

export interface Round {
  type: 'round';
  agent: string;
  why: string;
  calls: CallEntry[];
  usage: Usage;
  ms: number;
  /** Both are absent for a turn that was broken off, or is still going. */
  number?: number;
  turn?: TurnEntry;
}

export type Step = Round | { type: 'check'; name: string; result: CheckResult } | { type: 'note'; text: string };

function noteOf(entry: Entry, last: boolean): string | undefined {
  switch (entry.type) {
    case 'resume':
      return 'The run was resumed.';
    case 'revision':
      if (entry.takenBack) return takeBackWords(entry.takenBack);
      return entry.cause === 'turn' ? undefined : changeWords(entry);
    case 'route':
      return entry.next[0] === FINISH ? `Finishing: ${entry.reason}` : undefined;
    case 'answer':
      if (entry.unattended) return 'Nobody could be asked for approval: the run had no terminal.';
      if (entry.question) return `The coder asked: ${entry.question}\nThe user's answer: ${entry.message ?? '(none)'}`;
      if (entry.message) return `The user's guidance: ${entry.message}`;
      if (entry.plan) return `The user ${entry.approved ? 'approved' : 'did not approve'} the plan.`;
      if (entry.call) return `The user ${entry.approved ? 'approved' : 'denied'} a call.`;
      return entry.approved ? 'The user allowed the change.' : 'The user did not allow the change.';
    case 'end':
      return last ? undefined : `The run stopped as ${entry.status}.`;
    default:
      return undefined;
  }
}

/** A journal as a person would tell it: each turn with its calls, and the checks and events between the turns. */
export function timelineOf(journal: Journal): Step[] {
  const steps: Step[] = [];
  const open = new Map<string, Round>();
  const measured = new Set<string>();
  let route: RouteEntry | undefined;
  let since = 0;
  let rounds = 0;

  const roundOf = (path: string, at: number): Round => {
    const agent = memberOf(path);
    const why = route?.next.includes(agent) ? whyChosen(route, agent) : '';
    const round = open.get(agent) ?? { type: 'round', agent, why, calls: [], usage: NO_USAGE, ms: 0 };
    open.set(agent, round);
    round.ms = at - since;
    return round;
  };
  const breakOff = (): void => {
    steps.push(...open.values());
    open.clear();
  };

  for (const entry of journal) {
    switch (entry.type) {
      case 'route':
      case 'resume':
      case 'end':
        breakOff();
        since = entry.at;
        if (entry.type === 'route') route = entry;
        break;
      case 'call':
        roundOf(entry.agent, entry.at).calls.push(entry);
        break;
      case 'usage':
        // The supervisor's own calls belong to no round.
        if (route?.next.includes(memberOf(entry.agent))) {
          const round = roundOf(entry.agent, entry.at);
          round.usage = addUsage(round.usage, entry.usage);
        }
        break;
      case 'turn':
        rounds += 1;
        steps.push({ ...roundOf(entry.agent, entry.at), number: rounds, turn: entry });
        open.delete(entry.agent);
        break;
      case 'check': {
        const { name, result } = entry;
        steps.push({ type: 'check', name: measured.has(name) ? name : `${name} at the start`, result });
        measured.add(name);
        break;
      }
      default:
    }
    const text = noteOf(entry, entry === journal.at(-1));
    if (text) steps.push({ type: 'note', text });
  }
  breakOff();
  return steps;
}
