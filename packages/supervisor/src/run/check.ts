import { type Check, type CheckContext, type CheckResult, type Revision, type TryTest, messageOf } from '@signoff/core';
import { type Action, baselineOf, startOf } from '../rules/index.js';
import type { Run } from './run.js';

/** A check that throws or answers nonsense could not run. It is never a pass. */
async function attempt(run: Run, check: Check, context: CheckContext): Promise<CheckResult> {
  try {
    const result = await check.run(context);
    if (['pass', 'fail', 'error'].includes(result?.status)) return { ...result, summary: result.summary ?? '' };
    return {
      status: 'error',
      summary: `Check ${check.name} must return { status: 'pass' | 'fail' | 'error', summary }.`,
    };
  } catch (error) {
    run.error = error;
    return { status: 'error', summary: `Check ${check.name} could not run: ${messageOf(error)}` };
  }
}

export async function performCheck(run: Run, { name, revision }: Action & { type: 'check' }): Promise<void> {
  const { team, journal, signal } = run;
  const check = team.checks.find((check) => check.name === name)!;
  const { state } = run.assess();
  const { base } = startOf(journal);
  const baseline = baselineOf(journal, check);
  const context: CheckContext = {
    revision,
    base,
    current: revision === state.revision,
    upcoming: baseline || state.author ? undefined : state.revision,
    usersFiles: await run.usersFiles(),
    withoutSubject: team.subject === undefined,
    baseline,
    summary: state.summary,
    signal,
    emit: (notice) => run.emit({ ...notice, message: run.redact(notice.message), check: name }),
  };
  const about = { check: name, baseline: !baseline };
  run.emit({ type: 'check_start', ...about });
  const work = (): Promise<CheckResult> => attempt(run, check, context);
  const { data, ...words } = await (team.subject?.checking?.(work) ?? work());
  const moved = await run.observe(context.current || context.upcoming ? 'check' : 'outside');
  signal.throwIfAborted();

  const result = run.redacted(words);
  const stale = moved && context.current ? { stale: true as const } : {};
  run.record({ type: 'check', name, settings: check.settings, revision, result: { ...result, data }, ...stale });
  run.emit({ type: 'check_end', ...about, result });
}

/** Lets a Tester run tests of its own on `revision`, through the team's test check. */
export function testTrials(run: Run, revision: Revision): TryTest {
  const check = run.team.checks.find((candidate) => candidate.tryTest !== undefined)!;
  const { base } = startOf(run.journal);
  const context = {
    revision,
    base,
    current: false,
    summary: '',
    baseline: baselineOf(run.journal, check),
    emit: () => {},
    signal: run.signal,
  };
  return (file, options) => check.tryTest!(file, options, context);
}
