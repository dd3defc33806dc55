// What follows from a team's members: who leads, and who would never be chosen.
import { type Member, SetupError, type Subject } from '@signoff/core';
import { type MemberRule, type Rules, authorsOf, orderedAuthors } from '../rules/index.js';
import { checkNames } from './validate.js';

type Members = ReadonlyMap<string, Member>;

export function rosterOf(members: Members, subject: Subject | undefined): MemberRule[] {
  const someoneWrites = subject && [...members.values()].some(({ role, readOnly }) => role === 'author' && !readOnly);
  return [...members].map(([name, { role, after, readOnly, triesTests }]) => ({
    name,
    role,
    after,
    ...(someoneWrites && role === 'author' && readOnly && { advises: true }),
    ...(triesTests && { triesTests }),
  }));
}

export function checkLead(members: Members, lead: string): void {
  checkNames(members, [lead]);
  if (members.get(lead)?.role !== 'author')
    throw new SetupError(`The lead must be an author, and ${lead} is a reviewer.`);
}

/** A result has to come from someone. With no lead named, that is the one author whom no other follows. */
export function impliedLead(roster: Rules['roster']): string {
  const authors = authorsOf(roster);
  const last = authors.filter(({ name }) => !authors.some(({ after }) => after?.includes(name)));
  if (last[0] && last.length === 1) return last[0].name;
  throw new SetupError('A team with an output needs one author to submit it. Name that author as the lead.');
}

/** The authors that the standard gates never call for, and that nobody hands off to. */
export function unreachableAuthors({ roster, lead, plan }: Rules, members: Members): string[] {
  const authors = authorsOf(roster);
  const ordered = orderedAuthors(roster);
  const starters = ordered.length > 0 ? ordered : authors.slice(0, 1);
  const reached = new Set(starters.map(({ name }) => name));
  const needsWriter = starters.every(({ advises }) => advises);
  const writer =
    authors.find(({ name, advises }) => name === lead && !advises) ?? authors.find(({ advises }) => !advises);
  if (writer && needsWriter) reached.add(writer.name);
  if (lead) reached.add(lead);
  if (plan) reached.add(plan.by);
  // A Set's loop also visits what is added on the way.
  for (const name of reached) {
    for (const target of members.get(name)?.handoffs ?? []) reached.add(target);
  }
  return authors.map(({ name }) => name).filter((name) => !reached.has(name));
}
