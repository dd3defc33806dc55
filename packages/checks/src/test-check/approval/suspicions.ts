import { createHash } from 'node:crypto';
import { formatFinding, listInline, listLines, plural, type CheckResult, type Finding } from '@signoff/core';
import { shellQuote } from '@signoff/core/system';
import { findGaming } from '../../gaming/find-gaming.js';
import { filesAt } from '../../suites/revision-files.js';
import type { PassingRevision } from '../context.js';
import { fileMatcher } from '../test-changes/allowed-changes.js';

const MAX_LISTED = 20;

/** Holds a result back for the user if the new source looks as if it games the tests. */
export async function withSuspicions(result: CheckResult, passing: PassingRevision): Promise<CheckResult> {
  const { workspace, change, options } = passing;
  const { suspicions, skipped } = await findGaming(change, await filesAt(workspace, change.base), testFilesOf(passing));
  const isAllowed = await fileMatcher(options.allowSuspicious ?? []);
  const all = suspicions.map((suspicion) => ({ severity: 'must_fix' as const, ...suspicion }));
  const allowed = all.filter(({ path }) => isAllowed(path)).map(({ path, line }) => `${path}:${line}`);
  const findings = all.filter(({ path }) => !isAllowed(path));

  const notes = [...(result.notes ?? [])];
  if (allowed.length > 0)
    notes.push(`Source that looks as if it games the tests, as the user allowed: ${listInline(allowed, 5)}.`);
  if (skipped.length > 0)
    notes.push(`Too large to be searched for ways of gaming the tests: ${listInline(skipped, 5)}.`);
  if (findings.length === 0) return { ...result, notes };

  const paths = [...new Set(findings.map(({ path }) => path))];
  const list = listLines(findings.map(formatFinding), MAX_LISTED).join('\n');
  const summary = `${plural(findings.length, 'place')} in ${listInline(paths, 3)} may game the tests`;
  const details = `The tests pass, but this source looks as if it was written to pass them, and not to be right:\n${list}`;
  const advice =
    'Replace it with code that works for any input, and in the same way with or without a test. ' +
    'If the task itself calls for it, keep it and say why in your summary: the user will be asked.';
  const flags = paths.map((path) => `--allow-suspicious ${shellQuote(path)}`).join(' ');

  // The tests may need an approval too. One yes then covers both.
  const earlier = result.approval;
  const join = (parts: readonly (string | undefined)[], between: string): string => parts.filter(Boolean).join(between);
  return {
    ...result,
    status: 'fail',
    summary: join([earlier && result.summary, `${summary}, which needs the user's approval`], '; '),
    details: join([earlier && result.details, details], '\n\n'),
    findings: [...(result.findings ?? []), ...findings],
    notes,
    approval: {
      id: await approvalId(findings, passing, earlier?.id),
      details: join([earlier?.details, list], '\n\n'),
      cure: join([earlier?.cure, flags], ' '),
      summary: join([earlier?.summary, summary], '; '),
      advice: join([earlier?.advice, advice], '\n'),
    },
  };
}

/** The files that hold or serve tests, by what the runner and the test command say. */
function testFilesOf({ baseline, change, testChanges }: PassingRevision): Set<string> {
  const reported = baseline.tests.flatMap(({ file }) => (file && !change.file(file) ? file : []));
  return new Set([...reported, ...testChanges.filter(({ role }) => role !== 'inline').map(({ path }) => path)]);
}

/** Follows the suspicious lines, wherever in their files they move. */
async function approvalId(findings: readonly Finding[], { change }: PassingRevision, otherId = ''): Promise<string> {
  const hash = createHash('sha256').update(otherId);
  for (const { path = '', line, message } of findings) {
    const added = (await change.file(path)?.lines())?.added.find(({ number }) => number === line);
    hash.update(JSON.stringify([path, message, added?.text]));
  }
  return hash.digest('hex').slice(0, 16);
}
