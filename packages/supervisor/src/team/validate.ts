// Mistakes in a team's set-up, each with what to do about it. Options may come from plain JavaScript.
import { type Check, type Member, SetupError, type Subject, type TurnOutcome, isRecord } from '@signoff/core';
import { FINISH, type Gate } from '../rules/index.js';

export const SUPERVISOR = 'supervisor';

type Members = ReadonlyMap<string, Member>;

function checkMember(name: string, member: Member): void {
  if (!/^[\w-]{1,64}$/.test(name) || name === FINISH || name === SUPERVISOR) {
    throw new SetupError(
      `"${name}" cannot name an agent. Use letters, digits, "_" or "-", and not ${FINISH} or ${SUPERVISOR}.`,
    );
  }
  if (typeof member?.takeTurn !== 'function') {
    throw new SetupError(`agents.${name} is not an agent. Pass new Agent({ ... }) or defineMember({ ... }).`);
  }
  if (member.role !== 'author' && member.role !== 'reviewer') {
    throw new SetupError(`agents.${name} needs a role, 'author' or 'reviewer'. defineMember({ ... }) sets it for you.`);
  }
  for (const list of ['after', 'handoffs', 'models'] as const) {
    if (!Array.isArray(member[list] ?? [])) throw new SetupError(`agents.${name}.${list} must be a list.`);
  }
  if ([...(member.after ?? []), ...(member.handoffs ?? [])].some((other) => typeof other !== 'string')) {
    throw new SetupError(`"after" and "handoffs" of ${name} list names from the team's agents, such as ['billing'].`);
  }
}

export function checkNames(members: Members, names: readonly string[]): void {
  const unknown = names.find((name) => !members.has(name));
  if (unknown === undefined) return;
  throw new SetupError(`The team has no agent "${unknown}". Its agents: ${[...members.keys()].join(', ')}.`);
}

function checkOrder(members: Members, name: string, trail: readonly string[]): void {
  if (trail.includes(name)) {
    throw new SetupError(`Agents wait for each other: ${[...trail, name].join(' after ')}. Remove one "after".`);
  }
  const { role, after = [] } = members.get(name)!;
  for (const other of after) {
    if (role === 'author' && members.get(other)?.role === 'reviewer') {
      throw new SetupError(`The author ${name} cannot go after the reviewer ${other}. Reviews come after all authors.`);
    }
    checkOrder(members, other, [...trail, name]);
  }
}

export function membersOf(agents: Record<string, Member> = {}): Members {
  if (!isRecord(agents)) throw new SetupError('agents is an object of members by name, such as { writer, editor }.');
  const members = new Map(Object.entries(agents));
  for (const [name, member] of members) checkMember(name, member);
  for (const [name, { after = [], handoffs = [] }] of members) {
    checkNames(members, [...after, ...handoffs]);
    if (handoffs.includes(name)) throw new SetupError(`${name} cannot hand off to itself. Take it out of "handoffs".`);
  }
  for (const name of members.keys()) checkOrder(members, name, []);
  return members;
}

export function checkChecks(checks: readonly Check[]): void {
  if (!Array.isArray(checks as unknown)) throw new SetupError('checks is a list, such as [testCheck(workspace)].');
  for (const [index, check] of checks.entries()) {
    if (typeof check?.run !== 'function') throw new SetupError(`checks[${index}] is not a check. Pass { name, run }.`);
    const { name, after = [] } = check;
    const earlier = checks.slice(0, index).map((other) => other.name);
    if (!name || earlier.includes(name)) {
      throw new SetupError(`Every check needs a name of its own, and "${name}" is not one.`);
    }
    const missing = after.find((other) => !earlier.includes(other));
    if (missing) throw new SetupError(`Check ${name} runs after "${missing}". List that check before it.`);
  }
}

export function checkTesters(members: Members, checks: readonly Check[]): void {
  const [tester] = [...members].find(([, { triesTests }]) => triesTests) ?? [];
  if (tester === undefined || checks.some((check) => check.tryTest !== undefined)) return;
  throw new SetupError(`${tester} proves its findings with tests. Add testCheck(workspace) to the team's checks.`);
}

export function checkSubject(subject: Subject): void {
  if (typeof subject.snapshot === 'function' && typeof subject.diff === 'function') return;
  throw new SetupError(
    'The subject of the team or of a check is not a Subject. For a folder, pass await openWorkspace(folder).',
  );
}

/** The same gates, which throw if they return something that says nothing, such as a boolean. */
export function checkedGates(gates: readonly Gate[]): Gate[] {
  if (!Array.isArray(gates as unknown) || gates.some((gate) => typeof gate !== 'function')) {
    throw new SetupError('finishWhen is a list of gates. To add one, pass (standard) => [...standard, gate].');
  }
  return gates.map((gate) => (state) => {
    const unmet = [gate(state)].flat();
    if (unmet.every((item) => typeof item?.reason === 'string')) return unmet;
    throw new SetupError(
      'A gate returns a list of { reason }, empty when it is met. Call a ready-made one: checksPass().',
    );
  });
}

export function checkBriefing(agent: string, briefing: readonly string[]): void {
  if (Array.isArray(briefing as unknown) && briefing.every((message) => typeof message === 'string')) return;
  throw new SetupError(`view.${agent} must return a list of strings, such as [...standard, 'One more thing.'].`);
}

export function checkOutcome(agent: string, outcome: TurnOutcome): void {
  if (typeof outcome?.ending !== 'string' || typeof outcome.summary !== 'string') {
    throw new SetupError(
      `takeTurn of ${agent} must return { ending: 'done', summary }. defineMember does that for you.`,
    );
  }
  const { verdict } = outcome;
  if (verdict && (typeof verdict.approved !== 'boolean' || !Array.isArray(verdict.findings))) {
    throw new SetupError(`The verdict of ${agent} must be { approved: true or false, findings: [] }.`);
  }
}

export function checkStore(store: { append: unknown; read: unknown } | undefined): void {
  if (!store || (typeof store.append === 'function' && typeof store.read === 'function')) return;
  throw new SetupError('store needs append and read. For a folder, pass fileStore(folder).');
}

export function checkFunctions(options: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value && typeof value !== 'function') throw new SetupError(`${name} must be a function.`);
  }
}

export function checkLimits(maxRounds: number, budget: Record<string, number | undefined>): void {
  if (!Number.isInteger(maxRounds) || maxRounds < 1) {
    throw new SetupError(`maxRounds is ${maxRounds}. Use a whole number of 1 or more.`);
  }
  for (const [unit, limit] of Object.entries(budget)) {
    if (limit === undefined || limit >= 0) continue;
    throw new SetupError(`budget.${unit} is ${limit}. Use a number of 0 or more.`);
  }
}
