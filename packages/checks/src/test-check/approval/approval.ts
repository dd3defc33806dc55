import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { clip, plural, type ApprovalRequest, type CheckResult } from '@signoff/core';
import { shellQuote } from '@signoff/core/system';
import type { Workspace } from '@signoff/workspace';
import type { TestResult } from '@signoff/ecosystems';
import type { Change } from '../../change/change.js';
import type { PassingRevision } from '../context.js';
import { listLostTests, type LostTest } from '../original-tests/lost-tests.js';
import type { OriginalsResult } from '../original-tests/original-tests.js';
import { nameSome, nameTests } from '../results/describe-run.js';
import type { AllowedChanges } from '../test-changes/allowed-changes.js';
import { changesHolding, type TestChange } from '../test-changes/test-changes.js';

/** Past this many, the flag on offer names all the tests of a file. */
const MAX_IDS_OFFERED = 10;

/** A failure that the user can turn into a pass, by agreeing that the old tests had to change. */
export async function askApproval(
  passing: PassingRevision,
  allowed: AllowedChanges,
  originals: OriginalsResult,
): Promise<Pick<CheckResult, 'summary' | 'details' | 'approval'>> {
  const { workspace, change, summary: authorsWords } = passing;
  const { failure, weakened } = originals;
  const lost = [...originals.lostToTestChanges, ...originals.lostToSource];
  const { paths, ids } = whatToAllow(passing, allowed, originals);

  const tests = lost.map(({ test }) => test);
  const where = paths.length > 0 ? ` in ${nameSome(paths, 8)}` : '';
  let summary =
    lost.length > 0
      ? `${plural(lost.length, 'existing test')} changed or removed, which needs the user's approval: ${nameTests(tests)}`
      : `The original tests no longer pass after the changes${where}, which needs the user's approval`;
  if (weakened) summary = `${weakened.summary}, which needs the user's approval`;

  const losses =
    lost.length > 0 ? listLostTests(lost) : failure && `With the original tests and settings: ${failure.summary}.`;
  const list = [weakened?.evidence, losses].filter(Boolean).join('\n');
  const paragraphs = [
    `The tests that the user had must ${weakened ? 'catch the bugs that they did' : 'pass on the new code, as the user had them'}.\n${list}`,
    ...(failure ? [`The original tests on the new source:\n${clip(failure.details, 3000)}`] : []),
  ];

  const approval = await approvalRequest(workspace, change, { reason: list, paths, ids, lost, authorsWords });
  // The author must not be told to take the user's own edits back.
  const isUsersOwn = usersFilesToAllow(passing, allowed, originals).length > 0;
  if (isUsersOwn) Object.assign(approval, { advice: undefined, explained: true });
  return { summary, details: paragraphs.join('\n\n'), approval };
}

/** The files that need approval, if nothing else does and all of them were edited outside the agents' steps. */
export function usersFilesToAllow(
  passing: PassingRevision,
  allowed: AllowedChanges,
  originals: OriginalsResult,
): string[] {
  const { paths, ids } = whatToAllow(passing, allowed, originals);
  return ids.length === 0 && paths.every((path) => passing.usersFiles?.includes(path)) ? paths : [];
}

interface ToAllow {
  /** What no longer holds. */
  reason: string;
  paths: readonly string[];
  ids?: readonly string[];
  lost?: readonly LostTest[];
  /** The summary of the turn that made the change. */
  authorsWords: string;
}

/** Shows the user the edits to `paths`, and offers the flags that allow them. */
export async function approvalRequest(
  workspace: Workspace,
  change: Change,
  { reason, paths, ids = [], lost = [], authorsWords }: ToAllow,
): Promise<ApprovalRequest> {
  const tests = lost.map(({ test }) => test);
  const where = paths.length > 0 ? ` in ${nameSome(paths, 8)}` : '';
  const diff = paths.length > 0 ? await workspace.diff(change.base, change.revision, paths) : '';
  return {
    id: await approvalId(lost, paths, change),
    details: `${reason}\n\n${clip(diff, 40_000)}`.trim(),
    cure: [...paths, ...ids].map((glob) => `--allow-test-changes ${shellQuote(glob)}`).join(' '),
    summary:
      lost.length > 0
        ? `${plural(lost.length, 'existing test')} changed or removed: ${nameTests(tests)}`
        : `What is checked was changed${where}`,
    advice:
      `Restore the original tests${where} and fix the source instead; new tests are welcome. ` +
      'If the task itself calls for this change, keep it and say why in your summary: the user will be asked.',
    explained: namesTheTests(authorsWords, paths, tests),
  };
}

/** Whether a summary owns up to the change, by naming each of its files or each of its tests. */
function namesTheTests(summary: string, paths: readonly string[], tests: readonly TestResult[]): boolean {
  const files = paths.map((path) => posix.basename(path));
  const names = tests.map(({ id }) =>
    id
      .replace(/\[.*\]$/, '')
      .split(/::| > /)
      .at(-1)!,
  );
  return [files, names].some((all) => all.length > 0 && all.every((name) => summary.includes(name)));
}

/** The files, and for what those do not explain the test ids, that the user would have to allow. */
function whatToAllow(
  { testChanges }: PassingRevision,
  allowed: AllowedChanges,
  { lostToTestChanges, lostToSource, failure, weakened }: OriginalsResult,
): { paths: string[]; ids: string[] } {
  const changes = testChanges.filter(({ path }) => !allowed.coversFile(path));
  const holding = new Set(lostToTestChanges.flatMap(({ test }) => changesHolding(test, changes)));
  const withoutFile = lostToTestChanges.filter(({ test }) => changesHolding(test, changes).length === 0);
  const support = lostToTestChanges.length > 0 ? changes.filter(({ role }) => role === 'support') : [];
  const anyMayBeTheCause = withoutFile.length > 0 || (failure !== undefined && lostToTestChanges.length === 0);
  const isCause = (change: TestChange): boolean =>
    holding.has(change) || support.includes(change) || weakened?.paths.includes(change.path) === true;
  const files = changes.filter((change) => anyMayBeTheCause || isCause(change));

  const unexplained = support.length > 0 ? [] : withoutFile.filter(({ how }) => how !== 'fails');
  const tests = [...lostToSource, ...unexplained].map(({ test }) => test);
  const ids = tests.map(({ id, file }) => (tests.length > MAX_IDS_OFFERED && file ? `${file}::*` : id));
  return { paths: files.map(({ path }) => path), ids: [...new Set(ids)] };
}

/** Follows the lost tests and the files to allow, and not the source. Stored approvals depend on how it is made. */
async function approvalId(lost: readonly LostTest[], paths: readonly string[], change: Change): Promise<string> {
  const lines = lost.map(({ test, how }) => `${test.id} ${how}`).toSorted();
  const hash = createHash('sha256').update(lines.join('\n'));
  for (const path of paths) hash.update(`\0${path}\0`).update((await change.file(path)?.after()) ?? '\0');
  return hash.digest('hex').slice(0, 16);
}
