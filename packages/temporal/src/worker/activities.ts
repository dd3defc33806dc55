import { messageOf } from '@signoff/core';
import { HandOver, carryOut, type BatchEvent, type Begun, type Host } from '@signoff/runs';
import { ApplicationFailure, Context } from '@temporalio/activity';
import { readTicket } from '../tickets.js';
import { type HostActivities, SEATED_SIGNAL, type Seat, type StepActivities } from '../workflow/protocol.js';
import { takeLease } from './lease.js';
import { Stay } from './stay.js';

export interface WorkerSetup extends Pick<Host, 'config' | 'flags'> {
  onEvent: (event: BatchEvent) => void;
}

export const HEARTBEAT_MS = 1000;

const NO_TICKET =
  'A worker cannot read the job in its store. Give the workers and the batch one SIGNOFF_HOME and one version of Signoff.';

async function beating<T>(work: () => Promise<T>, alsoOnBeat?: () => unknown): Promise<T> {
  const context = Context.current();
  const timer = setInterval(() => (context.heartbeat(), alsoOnBeat?.()), HEARTBEAT_MS);
  return work().finally(() => clearInterval(timer));
}

/** Only the user's cancellation ends a run. A shutdown, or a server that has given this worker up, hands it on. */
function stopper(): AbortController {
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

async function tellWorkflow(seat: Seat): Promise<void> {
  const { client, info } = Context.current();
  const { workflowId, runId } = info.workflowExecution!;
  await client.workflow.getHandle(workflowId, runId).signal(SEATED_SIGNAL, seat);
}

/** What is thrown here lands in history, so it is in fixed words. The cause goes to the worker's own log. */
export function activitiesOf(queue: string, { onEvent, ...own }: WorkerSetup): HostActivities & StepActivities {
  const stays = new Map<string, Stay>();

  const host: HostActivities['host'] = async ({ stay, ...input }) => {
    const job = await readTicket(input).catch((error: unknown) => {
      onEvent({ type: 'warning', message: `${NO_TICKET} ${messageOf(error)}` });
      throw ApplicationFailure.nonRetryable(NO_TICKET);
    });
    const stop = stopper();
    const drive = async (begun: Begun): Promise<void> => {
      const open = new Stay(begun);
      stays.set(stay, open);
      await tellWorkflow({ stay, queue, ...open.seat() }).catch(() =>
        stop.abort(new HandOver('Temporal did not answer')),
      );
      await open.over;
    };
    try {
      const isOurs = takeLease(input, stay, (error) => stop.abort(error));
      const setup: Host = {
        ...own,
        signal: stop.signal,
        fence() {
          if (!isOurs()) throw new HandOver('Another worker has the job');
        },
        onEvent(event) {
          // A reply is counted before any of its calls is made, and a call is announced before it is made.
          if (event.type === 'usage' || event.type === 'tool_call') isOurs();
          onEvent({ ...event, job: job.id });
        },
      };
      onEvent({ type: 'job_start', job: job.id });
      const report = await beating(() => carryOut(job, setup, drive), isOurs);
      onEvent({ type: 'job_end', job: job.id, report });
      return report.status;
    } catch (error) {
      const { aborted, reason } = stop.signal as { aborted: boolean; reason: unknown };
      onEvent({ type: 'job_left', job: job.id, reason: messageOf(aborted ? reason : error) });
      if (aborted) return reason instanceof HandOver ? 'handed_over' : 'cancelled';
      throw ApplicationFailure.retryable('The worker could not write to its store');
    } finally {
      // The workflow may yet ask for the last step again.
      setTimeout(() => stays.delete(stay), 60_000).unref();
    }
  };

  return { host, perform: (step) => beating(async () => stays.get(step.stay)?.step(step) ?? null) };
}
