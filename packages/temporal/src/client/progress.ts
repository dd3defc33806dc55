import { activeRuns, reportedRuns, savedReport, type BatchContext, type BatchJob } from '@signoff/runs';

/** Follows jobs through the store, which costs Temporal nothing. Each call announces what is new since the last. */
export function progressOf(batch: string, jobs: readonly BatchJob[], { onEvent }: BatchContext): () => Promise<void> {
  const open = new Map(jobs.map((job) => [job.runId, job]));
  const started = new Set<string>();
  return async () => {
    const [active, reported] = await Promise.all([activeRuns(), reportedRuns(batch)]);
    for (const runId of [...active.map((run) => run.runId), ...reported]) {
      const job = open.get(runId);
      if (job && !started.has(runId)) onEvent({ type: 'job_start', job: job.id });
      started.add(runId);
    }
    for (const job of reported.flatMap((runId) => open.get(runId) ?? [])) {
      const report = (await savedReport(job))?.report;
      // A job that an earlier call cancelled is about to be sent again.
      if (!report || report.status === 'cancelled') continue;
      open.delete(job.runId);
      onEvent({ type: 'job_end', job: job.id, report });
    }
  };
}
