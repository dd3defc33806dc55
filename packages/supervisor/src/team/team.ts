import {
  type Ask,
  type Check,
  type Member,
  type Model,
  type ModelLike,
  SetupError,
  type Subject,
  resolveModel,
} from '@signoff/core';
import { modelRouter } from '../routers/model-router.js';
import { type Router, followGates } from '../routers/router.js';
import { type Entry, FINISH, type Gate, type Rules, defaultGates } from '../rules/index.js';
import type { View } from '../views/view.js';
import type { Budget } from './budget.js';

export const SUPERVISOR = 'supervisor';

/** Where journals are kept. `append` resolves once the entries are safe. */
export interface RunStore {
  append(runId: string, entries: readonly Entry[]): Promise<void>;
  read(runId: string): Promise<Entry[]>;
}

export interface SupervisorOptions<Name extends string = string> {
  /** The supervisor's model. Without one, and without a `router`, the team follows its gates. */
  model?: ModelLike;
  agents: Record<Name, Member>;
  subject?: Subject;
  checks?: readonly Check[];
  /** Turns in a run. Default: 10. */
  maxRounds?: number;
  /** Replaces the default gates. A function gets those, to add to them. */
  finishWhen?: readonly Gate<NoInfer<Name>>[] | ((standard: Gate<NoInfer<Name>>[]) => readonly Gate<NoInfer<Name>>[]);
  router?: Router<NoInfer<Name>>;
  view?: Partial<Record<NoInfer<Name>, View>>;
  budget?: Budget;
  /** Puts a question to a person. Without it, a run that needs one ends as `needs_approval`. */
  ask?: Ask;
  store?: RunStore;
  /** What this team is for, when it is a member of another. */
  description?: string;
  /** @internal */
  score?: Rules['score'];
}

/** A team's options, checked and with the defaults filled in. */
export interface Team extends Pick<SupervisorOptions, 'subject' | 'budget' | 'ask' | 'store'> {
  rules: Rules;
  members: ReadonlyMap<string, Member>;
  checks: readonly Check[];
  router: Router;
  views: Partial<Record<string, View>>;
  models: readonly Model[];
}

function checkMembers(members: ReadonlyMap<string, Member>, viewed: readonly string[]): void {
  for (const [name, member] of members) {
    if (!/^[\w-]{1,64}$/.test(name) || name === FINISH || name === SUPERVISOR) {
      throw new SetupError(
        `"${name}" cannot name an agent. Use letters, digits, "_" or "-", and not ${FINISH} or ${SUPERVISOR}.`,
      );
    }
    if (typeof member?.takeTurn !== 'function')
      throw new SetupError(`agents.${name} is not an agent. Pass new Agent({ ... }).`);
  }
  const unknown = [...viewed, ...[...members.values()].flatMap(({ after = [] }) => after)].find(
    (name) => !members.has(name),
  );
  if (unknown)
    throw new SetupError(`The team has no agent "${unknown}". Its agents: ${[...members.keys()].join(', ')}.`);
  const follow = (name: string, trail: readonly string[]): void => {
    if (trail.includes(name))
      throw new SetupError(`Reviewers wait for each other: ${[...trail, name].join(' after ')}. Remove one "after".`);
    for (const other of members.get(name)?.after ?? []) follow(other, [...trail, name]);
  };
  for (const name of members.keys()) follow(name, []);
}

function checkChecks(checks: readonly Check[]): void {
  for (const [index, { name, after = [] }] of checks.entries()) {
    const earlier = checks.slice(0, index).map((check) => check.name);
    if (!name || earlier.includes(name))
      throw new SetupError(`Every check needs a name of its own, and "${name}" is not one.`);
    const missing = after.find((other) => !earlier.includes(other));
    if (missing) throw new SetupError(`Check ${name} runs after "${missing}". List that check before it.`);
  }
}

export function resolveTeam(options: SupervisorOptions): Team {
  const { agents, checks = [], maxRounds = 10, finishWhen, view = {}, subject, budget, ask, store, score } = options;
  const members = new Map(Object.entries(agents ?? {}));
  if (members.size + checks.length === 0)
    throw new SetupError('A team needs an agent or a check. Pass agents: { ... }.');
  if (!Number.isInteger(maxRounds) || maxRounds < 1)
    throw new SetupError(`maxRounds is ${maxRounds}. Use a whole number of 1 or more.`);
  for (const [unit, limit] of Object.entries({ ...budget })) {
    if (limit !== undefined && !(limit >= 0))
      throw new SetupError(`budget.${unit} is ${limit}. Use a number of 0 or more.`);
  }
  checkMembers(members, Object.keys(view));
  checkChecks(checks);

  const roster = [...members].map(([name, { role, after }]) => ({ name, role, after }));
  const standard = defaultGates(roster);
  const gates = typeof finishWhen === 'function' ? finishWhen(standard) : (finishWhen ?? standard);
  const model = options.model && !options.router ? resolveModel(options.model) : undefined;
  const checkRules = checks.map(({ name, settings, after }) => ({ name, settings, after }));
  return {
    rules: { roster, checks: checkRules, gates, maxRounds, canAsk: ask !== undefined, score },
    members,
    checks,
    router: options.router ?? (model ? modelRouter(model) : followGates),
    views: view,
    models: [...(model ? [model] : []), ...[...members.values()].flatMap(({ models }) => models)],
    subject,
    budget,
    ask,
    store,
  };
}
