import {
  type Action,
  type EndEntry,
  type Journal,
  type Rules,
  type Status,
  currentRevision,
  startOf,
  stateOf,
} from '../rules/index.js';
import type { Run } from './run.js';

/** Each round is scored as things stood once its checks had run. */
function roundScores(rules: Rules, journal: Journal): EndEntry['scores'] {
  const { score } = rules;
  if (!score) return undefined;
  const turns = journal.flatMap(({ type }, index) => (type === 'turn' ? [index] : []));
  return turns.map((at, index) => {
    const next = journal.findIndex(({ type }, later) => later > at && (type === 'route' || type === 'turn'));
    const last = index === turns.length - 1 || next < 0;
    return { round: index + 1, ...score(stateOf(rules, last ? journal : journal.slice(0, next))) };
  });
}

function reasons(run: Run, status: Status, reason: string | undefined): EndEntry['unmet'] {
  const given = reason ? [{ reason }] : [];
  try {
    const gates = run
      .assess()
      .unmet.map(({ reason, approval }) => ({ reason, details: approval?.details, cure: approval?.cure }));
    return [...given, ...gates];
  } catch (error) {
    // A gate that throws is why the run is ending, and `reason` says so.
    if (status !== 'failed') throw error;
    return given;
  }
}

async function describeChange(run: Run): Promise<Pick<EndEntry, 'changedFiles' | 'warnings'>> {
  const { base } = startOf(run.journal);
  const revision = currentRevision(run.journal);
  const usersOwn = new Set(await run.usersFiles());
  const changedFiles = (await run.changedFiles(base, revision)).filter((file) => !usersOwn.has(file));
  const warnings = changedFiles.length > 0 ? await run.team.subject?.warningsAbout?.(base, revision) : undefined;
  return { changedFiles, warnings: warnings?.length ? run.redacted(warnings) : undefined };
}

export async function performEnd(run: Run, { status, reason, setupError }: Action & { type: 'end' }): Promise<void> {
  const { journal, team } = run;
  await run.release();
  // The evidence is about the last snapshot, so a sign-off looks once more. Other endings must not fail on the way out.
  if (status === 'finished' && ((await run.observe('outside')) || run.takeGuidance().length > 0)) return;
  run.passOnWarnings();
  const { changedFiles, warnings } = await describeChange(run).catch((error: unknown) => {
    if (status === 'finished') throw error;
    return { changedFiles: [], warnings: undefined };
  });
  const unmet = run.redacted(setupError ? [{ reason: reason ?? '' }] : reasons(run, status, reason));
  run.record({
    type: 'end',
    status,
    unmet,
    changedFiles,
    warnings,
    setupError: setupError || undefined,
    scores: roundScores(team.rules, journal),
  });
}
