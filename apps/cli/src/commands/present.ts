import type { RunResult, TeamEvent } from '@signoff/supervisor';
import type { JobRunOptions } from '@signoff/runs';
import { JOBS, type JobKind } from '@signoff/teams';
import type { JobFlags } from '../flags.js';
import { eventLogger, summaryStream } from '../logs.js';
import { exitCodeOf, interruption } from '../process.js';
import { jsonLine, printResult, watch } from '../view/index.js';

/** Carries a run out in front of the user: progress on stderr, and the result on stdout in the form asked for. */
export async function present(
  kind: JobKind | undefined,
  flags: JobFlags,
  run: (options: JobRunOptions) => Promise<RunResult>,
): Promise<number> {
  if (flags.github) return (await import('../github/present.js')).presentOnGitHub(run, flags);
  const signal = interruption();
  const view = watch({ guidable: kind !== undefined && !JOBS[kind]?.onlyJudges });
  const show = flags.logLevel ? await eventLogger(flags.logLevel) : view.onEvent;
  const onEvent = (event: TeamEvent): void => {
    show(event);
    if (flags.events) process.stdout.write(jsonLine(event));
  };
  const { ask, guidance, answer } = view;
  view.listen();
  const result = await run({ signal, onEvent, ask, guidance, answer }).finally(view.stop);
  if (flags.json) process.stdout.write(jsonLine(result));
  const stream = summaryStream(flags);
  if (stream) await printResult(result, stream);
  return exitCodeOf(result);
}
