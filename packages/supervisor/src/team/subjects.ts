// Which subjects a team works on, and who writes them.
import type { Member, Revision, Subject } from '@signoff/core';

type Members = ReadonlyMap<string, Member>;

/** Whether a write to the one may change the other. */
export function overlap(a: Subject, b: Subject): boolean {
  if (a.identity === undefined || b.identity === undefined) return a === b;
  const [first, second] = [`${a.identity}/`, `${b.identity}/`];
  return first.startsWith(second) || second.startsWith(first);
}

export function anyOverlap(some: readonly Subject[], others: readonly Subject[]): boolean {
  return some.some((subject) => others.some((other) => overlap(subject, other)));
}

/** Without those that are the same as another, or a part of one. */
export function outermost(subjects: readonly Subject[]): Subject[] {
  const sorted = subjects.toSorted((a, b) => (a.identity?.length ?? 0) - (b.identity?.length ?? 0));
  return sorted.filter((subject, index) => !anyOverlap([subject], sorted.slice(0, index)));
}

/** Several subjects as one, whose revision lists theirs. Files are named after the subject that they are in. */
function combine(parts: readonly Subject[]): Subject {
  const nameOf = (index: number): string => parts[index]!.identity?.split('/').at(-1) ?? `subject ${index + 1}`;
  const partOf = (revision: Revision, index: number): Revision => (JSON.parse(revision) as Revision[])[index]!;
  return {
    snapshot: async () => JSON.stringify(await Promise.all(parts.map((part) => part.snapshot()))),
    async diff(from, to) {
      const diffs = await Promise.all(parts.map((part, index) => part.diff(partOf(from, index), partOf(to, index))));
      return diffs.map((diff, index) => diff && `In ${nameOf(index)}:\n${diff}\n`).join('');
    },
    async restore(revision) {
      for (const [index, part] of parts.entries()) await part.restore(partOf(revision, index));
    },
    async changes(from, to) {
      const lists = parts.map(async (part, index) => {
        const changes = (await part.changes?.(partOf(from, index), partOf(to, index))) ?? [];
        return changes.map((change) => ({ ...change, path: `${nameOf(index)}/${change.path}` }));
      });
      return (await Promise.all(lists)).flat();
    },
    secrets: () => parts.flatMap((part) => part.secrets?.() ?? []),
  };
}

export interface TeamSubjects {
  subject: Subject | undefined;
  /** What each member may write. */
  writes: ReadonlyMap<string, readonly Subject[]>;
}

/** Reviewers have to see what the authors' tools write, so a team that has some and names no subject takes those. */
export function subjectsOf(members: Members, named: Subject | undefined): TeamSubjects {
  const hasReviewer = [...members.values()].some(({ role }) => role === 'reviewer');
  const implied = hasReviewer ? outermost([...members.values()].flatMap(({ subjects = [] }) => subjects)) : [];
  const writtenBy = ({ role, readOnly, subjects = [] }: Member): readonly Subject[] => {
    if (role === 'reviewer' || readOnly) return [];
    if (named) return [named, ...subjects];
    return subjects.length > 0 ? subjects : implied;
  };
  return {
    subject: named ?? (implied.length > 1 ? combine(implied) : implied[0]),
    writes: new Map([...members].map(([name, member]) => [name, writtenBy(member)])),
  };
}

export function allWritten({ writes }: TeamSubjects): Subject[] {
  return outermost([...writes.values()].flat());
}
