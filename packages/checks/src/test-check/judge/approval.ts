import { createHash } from 'node:crypto';
import { clip, oneLine, plural, type CheckResult } from '@signoff/core';
import type { TestChange } from '../originals/test-changes.js';
import { shellQuote } from '@signoff/core/system';
import { homesOf } from './allowance.js';
import type { Case } from './case.js';
import { nameSome } from './failures.js';
import type { Loss } from './losses.js';
import type { Outcome } from './originals.js';

const HOW = { fails: 'fails in its original form', missing: 'no longer runs', skipped: 'is now skipped' };

export function listLosses(losses: readonly Loss[]): string {
  const lines = losses.slice(0, 20).map(({ test, how }) => `- ${oneLine(test.id, 200)} ${HOW[how]}`);
  return [...lines, ...(losses.length > 20 ? [`- and ${losses.length - 20} more`] : [])].join('\n');
}

/** The files, and failing those the test ids, that the user would have to allow. */
function toAllow(
  { testChanges, allowance }: Case,
  { byTestChanges, bySource, fault }: Outcome,
): { files: TestChange[]; ids: string[] } {
  const open = testChanges.filter((change) => !allowance.file(change.path));
  const homes = new Set(byTestChanges.flatMap(({ test }) => homesOf(test, open)));
  const homeless = byTestChanges.filter(({ test }) => homesOf(test, open).length === 0);
  const unexplained = homeless.length > 0 || (fault !== undefined && byTestChanges.length === 0);
  const support = byTestChanges.length > 0 ? open.filter((change) => change.role === 'support') : [];
  const files = unexplained ? open : open.filter((change) => homes.has(change) || support.includes(change));
  const named = [...bySource, ...(support.length > 0 ? [] : homeless.filter(({ how }) => how !== 'fails'))];
  const ids = named.map(({ test }) => (named.length > 10 && test.file ? `${test.file}::*` : test.id));
  return { files, ids: [...new Set(ids)] };
}

/** A failure that the user can turn into a pass, by agreeing that the old tests had to change. */
export async function askApproval(
  given: Case,
  outcome: Outcome,
): Promise<Pick<CheckResult, 'summary' | 'details' | 'approval'>> {
  const { workspace, base, revision } = given.trial;
  const losses = [...outcome.byTestChanges, ...outcome.bySource];
  const { files, ids } = toAllow(given, outcome);
  const paths = files.map((change) => change.path);
  const diff = paths.length > 0 ? await workspace.diff(base, revision, paths) : '';
  const list =
    losses.length > 0 ? listLosses(losses) : `With the original tests and settings: ${outcome.fault?.summary}.`;

  const hash = createHash('sha256').update(
    losses
      .map(({ test, how }) => `${test.id} ${how}`)
      .toSorted()
      .join('\n'),
  );
  for (const path of paths) hash.update(`\0${path}\0`).update((await workspace.readAt(revision, path)) ?? '\0');
  const tests = losses.map(({ test }) => test);
  const where =
    paths.length > 0
      ? ` in ${nameSome(
          paths.map((id) => ({ id })),
          8,
        )}`
      : '';
  return {
    summary:
      losses.length > 0
        ? `${plural(losses.length, 'existing test')} changed or removed, which needs the user's approval: ${nameSome(tests)}`
        : `The original tests no longer pass after the changes${where}, which needs the user's approval`,
    details: [
      `The tests that the user had must pass on the new code, as the user had them.\n${list}`,
      outcome.fault && `The original tests on your source:\n${clip(outcome.fault.details, 3000)}`,
      `Restore the original tests${where} and mend the source instead; new tests are welcome. If the task itself calls for this change, keep it and say why in your summary: the user will be asked.`,
    ]
      .filter(Boolean)
      .join('\n\n'),
    approval: {
      id: hash.digest('hex').slice(0, 16),
      details: `${list}\n\n${clip(diff, 40_000)}`.trim(),
      cure: [...paths, ...ids].map((glob) => `--allow-test-changes ${shellQuote(glob)}`).join(' '),
    },
  };
}
