import type { CheckResult, Verdict } from '@signoff/core';
import { type Entry, type Journal, type Rules, positionOf, stateOf, unmetGates } from '@signoff/supervisor/rules';
import { digest } from '@signoff/runs';
import type { Policy } from '@signoff/teams/rules';
import type { PlainRules } from '../workflow/protocol.js';
import { rulesFrom } from '../workflow/rules.js';

/** The rules only compare texts, so equal texts need no more than equal stand-ins. */
const masked = (text: string | undefined): string | undefined => text && digest(text);

function slimResult(result: CheckResult): CheckResult {
  const { status, summary, setupError, blocking, approval, score, metrics, findings = [] } = result;
  const risks = new Set(findings.flatMap(({ risk }) => risk ?? []));
  return {
    status,
    summary: digest(summary),
    setupError,
    blocking,
    score,
    metrics: metrics?.passed === undefined ? undefined : { passed: metrics.passed },
    approval: approval && { id: digest(approval.id), details: '', explained: approval.explained },
    findings: [...risks].map((risk) => ({ severity: 'must_fix', message: '', risk })),
  };
}

const slimVerdict = ({ approved, score }: Verdict): Verdict => ({ approved, score, findings: [] });

/** Fields are named one by one, so that a new one stays out of history until it is put here. */
function slimEntry(entry: Entry): Entry | undefined {
  const { at } = entry;
  switch (entry.type) {
    case 'start':
      return { type: 'start', at, runId: entry.runId, task: '', base: entry.base, revision: entry.revision };
    case 'resume':
      return { type: 'resume', at, roundsBefore: entry.roundsBefore, retriesChecks: entry.retriesChecks };
    case 'revision': {
      const { revision, cause, onlyOutside, takenBack } = entry;
      return { type: 'revision', at, revision, cause, onlyOutside, takenBack };
    }
    case 'route':
      return { type: 'route', at, next: entry.next, by: entry.by, reason: '', position: digest(entry.position) };
    case 'turn': {
      const { agent, role, revision, stale, ending, verdict, briefedAfter, retriesChecks } = entry;
      const handOff = entry.handOff && { to: entry.handOff.to, note: '' };
      const slim = verdict && slimVerdict(verdict);
      return {
        type: 'turn',
        at,
        agent,
        role,
        revision,
        stale,
        ending,
        summary: '',
        verdict: slim,
        briefedAfter,
        retriesChecks,
        handOff,
      };
    }
    case 'pause': {
      const pending = entry.pending.map(({ id }) => ({ id: digest(id), tool: '', input: null }));
      return { type: 'pause', at, agent: entry.agent, pending, briefedAfter: entry.briefedAfter };
    }
    case 'check': {
      const { name, settings, revision, stale, result } = entry;
      return { type: 'check', at, name, settings: masked(settings), revision, stale, result: slimResult(result) };
    }
    case 'answer':
      return {
        type: 'answer',
        at,
        id: masked(entry.id),
        call: entry.call,
        plan: entry.plan,
        approved: entry.approved,
        message: masked(entry.message),
      };
    case 'end':
      return { type: 'end', at, status: entry.status, unmet: [], changedFiles: [] };
    case 'saved':
    case 'warning':
    case 'usage':
    case 'call':
      return undefined;
  }
}

function positionAfter(rules: Rules, journal: Journal): string {
  const state = stateOf(rules, journal);
  return positionOf(state, unmetGates(rules, state));
}

/** A run's rules and journal without their text. `decide` comes to the same action on these as on the full ones. */
export class SlimJournal {
  readonly rules: PlainRules;
  readonly #fullRules: Rules;
  readonly #entries: Entry[] = [];
  #read = 0;

  constructor(rules: Rules, policy: Policy) {
    const checks = rules.checks.map(({ name, settings, after }) => ({ name, settings: masked(settings), after }));
    const { roster, maxRounds, lead, keepBest, plan } = rules;
    this.rules = { roster, checks, maxRounds, lead, keepBest, plan, policy };
    this.#fullRules = rules;
  }

  /** `full` is the same journal at each call, perhaps grown. */
  of(full: Journal): Entry[] {
    for (; this.#read < full.length; this.#read++) {
      const entry = full[this.#read]!;
      const slim = slimEntry(entry);
      // A position is made of the gates' words, so it is worded anew. One from other rules can match nothing now.
      if (slim?.type === 'route' && slim.position === digest(positionAfter(this.#fullRules, full.slice(0, this.#read))))
        slim.position = positionAfter(rulesFrom(this.rules), this.#entries);
      if (slim) this.#entries.push(slim);
    }
    return [...this.#entries];
  }
}
