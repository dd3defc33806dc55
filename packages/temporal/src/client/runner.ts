import { SetupError, messageOf } from '@signoff/core';
import {
  dropReport,
  folderQueues,
  mergeSettings,
  saveReport,
  savedReport,
  unsafeSettings,
  type BatchJob,
  type BatchRunner,
  type Settings,
} from '@signoff/runs';
import { Client, Connection, WorkflowExecutionAlreadyStartedError, WorkflowFailedError } from '@temporalio/client';
import { type TemporalServer, TASK_QUEUE, connectTo } from '../shared/connection.js';
import { writeJobFiles } from '../shared/job-files.js';
import { BATCH_WORKFLOW, type BatchInput, jobWorkflowId } from '../workflow/protocol.js';
import { type FollowContext, follow } from './follow.js';
import { progressOf } from './progress.js';

export interface TemporalRunnerOptions extends TemporalServer {
  /** Jobs that are with the workers at a time. */
  concurrency: number;
  /** They lie under each line's own. */
  settings: Settings;
}

function refuseLogins(jobs: readonly BatchJob[]): void {
  const job = jobs.find(({ source }) => 'url' in source && source.login);
  if (!job) return;
  throw new SetupError(
    `Line ${job.line}: a credential in a URL is never sent to workers. Take it out, and give their git a credential helper or an ssh key.`,
  );
}

/** If an earlier call's workflow is still going, this follows it to its end and then sends what it has left. */
async function send(batch: string, jobs: BatchJob[], concurrency: number, context: FollowContext): Promise<void> {
  const { client, taskQueue, signal, onEvent } = context;
  const workflowId = `signoff-batch-${batch}`;
  const queues = folderQueues(jobs).map((queue) => queue.map(({ runId }) => runId));
  const input: BatchInput = { batch, lanes: queues, concurrency };
  if (signal.aborted || jobs.length === 0) return;
  try {
    return await follow(await client.workflow.start(BATCH_WORKFLOW, { workflowId, taskQueue, args: [input] }), context);
  } catch (error) {
    if (!(error instanceof WorkflowExecutionAlreadyStartedError)) {
      const cause = messageOf((error as Error).cause ?? error);
      throw new SetupError(`Temporal did not take the batch: ${cause} Check TEMPORAL_NAMESPACE and TEMPORAL_API_KEY.`);
    }
  }
  onEvent({ type: 'progress', message: 'This batch is under way on Temporal. FollowContext it.' });
  await follow(client.workflow.getHandle(workflowId), context);
  const left: BatchJob[] = [];
  for (const job of jobs) {
    const saved = await savedReport(job);
    if (saved && saved.report.status !== 'cancelled') continue;
    await dropReport(job);
    left.push(job);
  }
  return send(batch, left, concurrency, context);
}

/** Only its workflow knows why a job has no report. */
async function reportLost(client: Client, job: BatchJob): Promise<void> {
  const handle = client.workflow.getHandle(jobWorkflowId(job.runId));
  const failed = (await handle.describe().catch(() => undefined))?.status.name === 'FAILED';
  const error: unknown = failed && (await handle.result().catch((error: unknown) => error));
  await saveReport(
    job,
    error instanceof WorkflowFailedError
      ? { status: 'failed', reason: messageOf(error.cause) }
      : { status: 'cancelled', reason: 'its workflow was stopped on Temporal' },
  );
}

export function temporalRunner({
  concurrency,
  settings,
  taskQueue = TASK_QUEUE,
  ...server
}: TemporalRunnerOptions): BatchRunner {
  return async (lines, context) => {
    refuseLogins(lines);
    const jobs = lines.map((job) => ({ ...job, settings: mergeSettings(settings, job.settings) }));
    const ignored = [...new Set(jobs.flatMap((job) => unsafeSettings(job.settings)))];
    if (ignored.length > 0) {
      const message = `The workers' own settings decide ${ignored.join(', ')}, so what was given here is not sent.`;
      context.onEvent({ type: 'warning', message });
    }
    const { connection, namespace } = await connectTo(server, (options) => Connection.connect(options));
    try {
      const client = new Client({ connection, namespace });
      const { batch } = jobs[0]!;
      const showProgress = progressOf(batch, jobs, context);
      await writeJobFiles(batch, jobs);
      await send(batch, jobs, concurrency, { ...context, taskQueue, client, showProgress });
      for (const job of jobs) if (!context.signal.aborted && !(await savedReport(job))) await reportLost(client, job);
      await showProgress();
    } finally {
      await connection.close();
    }
  };
}
