import {
  type Ask,
  type Check,
  type InputSchema,
  type Member,
  type Model,
  type ModelLike,
  type Release,
  SetupError,
  type Subject,
  resolveModel,
} from '@signoff/core';
import { modelRouter } from '../routers/model-router.js';
import { type Router, followGates } from '../routers/router.js';
import { type Entry, type Gate, type Rules, defaultGates } from '../rules/index.js';
import type { View } from '../views/view.js';
import type { Budget } from './budget.js';
import { checkLead, impliedLead, rosterOf, unreachableAuthors } from './roster.js';
import { type TeamSubjects, subjectsOf } from './subjects.js';
import { OutputSchema } from './team-tools.js';
import {
  checkChecks,
  checkFunctions,
  checkLimits,
  checkNames,
  checkStore,
  checkSubject,
  checkTesters,
  checkedGates,
  membersOf,
} from './validate.js';

/** Where journals are kept. `append` resolves once the entries are safe. */
export interface RunStore {
  append(runId: string, entries: readonly Entry[]): Promise<void>;
  read(runId: string): Promise<Entry[]>;
  /**
   * Keeps every other process from the run until the function that it resolves with is called, and rejects if one has
   * it. Without this, only the calls that share this store object are kept apart.
   */
  lock?(runId: string): Promise<Release>;
}

export interface SupervisorOptions<Name extends string = string, Output = unknown, Context = unknown> {
  /** The supervisor's model. Without one, and without a `router`, the team follows its gates. */
  model?: ModelLike;
  /** Added to the supervisor model's prompt. */
  instructions?: string;
  agents: Record<Name, Member<Context>>;
  /** The author who speaks last, answers rejections and gives the summary. */
  lead?: NoInfer<Name>;
  /** A zod object. The lead ends its turn with such a value, and that is what reviewers judge. */
  output?: InputSchema<Output>;
  /** What is worked on. Default: what its checks judge, or in a team with reviewers what its authors' tools write. */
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
  /** What this team is for, and the authors that it follows, when it is a member of another. */
  description?: string;
  after?: readonly string[];
  /** @internal */
  score?: Rules['score'];
  /** @internal */
  keepBest?: Rules['keepBest'];
  /** @internal */
  plan?: Rules['plan'];
}

/** A team's options, checked and with the defaults filled in. */
export interface Team extends TeamSubjects, Pick<SupervisorOptions, 'budget' | 'ask' | 'store'> {
  rules: Rules;
  members: ReadonlyMap<string, Member>;
  checks: readonly Check[];
  router: Router;
  /** Whether asking the router costs a model call. */
  routerIsModel: boolean;
  views: Partial<Record<string, View>>;
  models: readonly Model[];
  output?: OutputSchema;
  warnings: string[];
}

function warningsAbout(options: SupervisorOptions, { rules, members, router, routerIsModel }: Team): string[] {
  const warnings: string[] = [];
  // Gates of the user's own may call for anyone.
  const unreachable = router === followGates && !options.finishWhen ? unreachableAuthors(rules, members) : [];
  for (const name of unreachable) {
    warnings.push(
      `${name} can never be chosen. Give the team a supervisor model, or name ${name} in "after", "handoffs" or "lead".`,
    );
  }
  if (options.instructions && !routerIsModel) {
    warnings.push('The instructions are for a supervisor model, and the team uses none.');
  }
  return warnings;
}

export function resolveTeam(options: SupervisorOptions): Team {
  const { checks = [], maxRounds = 10, finishWhen, view = {}, budget, ask, store, score } = options;
  const members = membersOf(options.agents);
  checkChecks(checks);
  checkTesters(members, checks);
  if (members.size + checks.length === 0) {
    throw new SetupError('A team needs an agent or a check. Pass agents: { ... }.');
  }
  checkLimits(maxRounds, { ...budget });
  checkNames(members, Object.keys(view));
  const hasCodingTools = [...members.values()].some((member) => (member.subjects ?? []).length > 0);
  const ofChecks = checks.filter((check) => hasCodingTools || !check.subjectIsOptional).map((check) => check.subject);
  const subjects = [options.subject, ...ofChecks].filter((subject) => subject != null);
  subjects.forEach(checkSubject);
  checkStore(store);
  checkFunctions({ router: options.router, ask });
  if (options.lead !== undefined) checkLead(members, options.lead);

  const { subject, writes } = subjectsOf(members, subjects[0]);
  const roster = rosterOf(members, subject);
  const output = options.output && new OutputSchema(options.output);
  const standard = defaultGates(roster);
  const model = options.model && !options.router ? resolveModel(options.model) : undefined;
  const team: Team = {
    rules: {
      roster,
      checks: checks.map(({ name, settings, after }) => ({ name, settings, after })),
      gates: checkedGates(typeof finishWhen === 'function' ? finishWhen(standard) : (finishWhen ?? standard)),
      maxRounds,
      lead: options.lead ?? (output && impliedLead(roster)),
      needsOutput: output !== undefined,
      summaryIsWork: subject === undefined,
      canAsk: ask !== undefined,
      score,
      keepBest: options.keepBest,
      plan: options.plan,
    },
    members,
    checks,
    router: options.router ?? (model ? modelRouter(model, options.instructions) : followGates),
    routerIsModel: model !== undefined,
    views: view,
    models: [...(model ? [model] : []), ...[...members.values()].flatMap(({ models = [] }) => models)],
    subject,
    writes,
    output,
    budget,
    ask,
    store,
    warnings: [],
  };
  return { ...team, warnings: warningsAbout(options, team) };
}
