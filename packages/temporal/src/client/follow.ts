import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@signoff/core';
import type { BatchContext } from '@signoff/runs';
import { type Client, WorkflowFailedError, type WorkflowHandle, WorkflowNotFoundError } from '@temporalio/client';

const POLL_MS = 500;
const RECONNECT_MS = 5000;
const WAIT_FOR_WORKERS_MS = 10_000;
/** Long enough for a dead worker to time out. With no worker at all, nobody ever answers a cancellation. */
const WAIT_FOR_CANCEL_MS = 20_000;

export interface FollowContext extends BatchContext {
  client: Client;
  taskQueue: string;
  showProgress: () => Promise<void>;
}

async function warnIfNoWorker({ client, taskQueue, onEvent }: FollowContext): Promise<void> {
  const { namespace } = client.options;
  const { pollers } = await client.workflowService.describeTaskQueue({ namespace, taskQueue: { name: taskQueue } });
  if (pollers.length > 0) return;
  const message = `No worker serves the task queue "${taskQueue}" yet, so the jobs wait. Start one: signoff worker --temporal ADDRESS`;
  onEvent({ type: 'warning', message });
}

/** Waits for a workflow to end in any way, also across an outage of the server. An abort cancels it. */
export async function follow(handle: WorkflowHandle, context: FollowContext): Promise<void> {
  const { signal, onEvent, showProgress } = context;
  const warn = (message: string): void => onEvent({ type: 'warning', message });
  let over = false;
  async function awaitEnd(): Promise<void> {
    while (!over) {
      try {
        await handle.result();
        return;
      } catch (error) {
        if (over || error instanceof WorkflowFailedError || error instanceof WorkflowNotFoundError) return;
        warn(`Lost contact with Temporal, and trying again: ${messageOf(error)}`);
        await sleep(RECONNECT_MS, undefined, { ref: false });
      }
    }
  }
  const ended = awaitEnd().then(() => (over = true));
  const noWorkerTimer = setTimeout(() => void warnIfNoWorker(context).catch(() => {}), WAIT_FOR_WORKERS_MS);
  let cancelledAt: number | undefined;
  while (!over && Date.now() - (cancelledAt ?? Infinity) < WAIT_FOR_CANCEL_MS) {
    await Promise.race([ended, sleep(POLL_MS)]);
    await showProgress().catch(() => {});
    if (!signal.aborted || cancelledAt || over) continue;
    cancelledAt = Date.now();
    handle.cancel().catch((error: unknown) => warn(`The jobs could not be cancelled: ${messageOf(error)}`));
  }
  if (!over) warn('No worker has confirmed the cancellation.');
  over = true;
  clearTimeout(noWorkerTimer);
}
