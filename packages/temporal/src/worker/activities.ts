import { messageOf } from '@signoff/core';
import { HandOver, runBatchJob, type BatchEvent, type StartedRun, type JobHost } from '@signoff/runs';
import { ApplicationFailure, Context } from '@temporalio/activity';
import { readJobFile } from '../shared/job-files.js';
import {
  type HostActivities,
  SESSION_OPEN_SIGNAL,
  type SessionInfo,
  type StepActivities,
} from '../workflow/protocol.js';
import { takeLease } from './lease.js';
import { WorkerSession } from './session.js';

export interface WorkerSetup extends Pick<JobHost, 'config' | 'flags'> {
  onEvent: (event: BatchEvent) => void;
}

export const HEARTBEAT_MS = 1000;

const NO_JOB_FILE =
  'A worker cannot read the job in its store. Give the workers and the batch one SIGNOFF_HOME and one version of Signoff.';

async function withHeartbeat<T>(work: () => Promise<T>, alsoOnBeat?: () => unknown): Promise<T> {
  const context = Context.current();
  const timer = setInterval(() => {
    context.heartbeat();
    alsoOnBeat?.();
  }, HEARTBEAT_MS);
  return work().finally(() => clearInterval(timer));
}

/** Only the user's cancellation ends a run. A shutdown, or a server that has given this worker up, hands it on. */
function stopController(): AbortController {
  const context = Context.current();
  const stop = new AbortController();
  context.cancelled.catch(() =>
    stop.abort(
      context.cancellationDetails?.cancelRequested
        ? undefined
        : new HandOver('this worker is stopping, or was given up for lost'),
    ),
  );
  return stop;
}

async function tellWorkflow(session: SessionInfo): Promise<void> {
  const { client, info } = Context.current();
  const { workflowId, runId } = info.workflowExecution!;
  await client.workflow.getHandle(workflowId, runId).signal(SESSION_OPEN_SIGNAL, session);
}

/** What is thrown here lands in history, so it is in fixed words. The cause goes to the worker's own log. */
export function activitiesOf(queue: string, { onEvent, ...own }: WorkerSetup): HostActivities & StepActivities {
  const sessions = new Map<string, WorkerSession>();

  const host: HostActivities['host'] = async ({ stay: sessionId, ...input }) => {
    const job = await readJobFile(input).catch((error: unknown) => {
      onEvent({ type: 'warning', message: `${NO_JOB_FILE} ${messageOf(error)}` });
      throw ApplicationFailure.nonRetryable(NO_JOB_FILE);
    });
    const stop = stopController();
    const drive = async (started: StartedRun): Promise<void> => {
      const session = new WorkerSession(started);
      sessions.set(sessionId, session);
      await tellWorkflow({ stay: sessionId, queue, ...session.info() }).catch(() =>
        stop.abort(new HandOver('Temporal did not answer')),
      );
      await session.over;
    };
    try {
      const isOurs = takeLease(input, sessionId, (error) => stop.abort(error));
      const setup: JobHost = {
        ...own,
        signal: stop.signal,
        assertOwner() {
          if (!isOurs()) throw new HandOver('Another worker has the job');
        },
        onEvent(event) {
          // A reply is counted before any of its calls is made, and a call is announced before it is made.
          if (event.type === 'usage' || event.type === 'tool_call') isOurs();
          onEvent({ ...event, job: job.id });
        },
      };
      onEvent({ type: 'job_start', job: job.id });
      const report = await withHeartbeat(() => runBatchJob(job, setup, drive), isOurs);
      onEvent({ type: 'job_end', job: job.id, report });
      return report.status;
    } catch (error) {
      const { aborted, reason } = stop.signal as { aborted: boolean; reason: unknown };
      onEvent({ type: 'job_left', job: job.id, reason: messageOf(aborted ? reason : error) });
      if (aborted) return reason instanceof HandOver ? 'handed_over' : 'cancelled';
      throw ApplicationFailure.retryable('The worker could not write to its store');
    } finally {
      // The workflow may yet ask for the last step again.
      setTimeout(() => sessions.delete(sessionId), 60_000).unref();
    }
  };

  return { host, perform: (step) => withHeartbeat(async () => sessions.get(step.stay)?.step(step) ?? null) };
}
