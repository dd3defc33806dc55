import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { SetupError, messageOf } from '@signoff/core';
import { DefaultLogger, NativeConnection, Runtime, Worker, makeTelemetryFilterString } from '@temporalio/worker';
import { type TemporalServer, TASK_QUEUE, connectTo } from '../shared/connection.js';
import { takeoverQueue } from '../workflow/protocol.js';
import { HEARTBEAT_MS, type WorkerSetup, activitiesOf } from './activities.js';

export interface ServeOptions extends TemporalServer, WorkerSetup {
  concurrency: number;
  signal: AbortSignal;
  onReady: () => void;
}

/** The build puts it beside this file. */
const WORKFLOWS = fileURLToPath(new URL('workflow.js', import.meta.url));

function installRuntime({ onEvent }: WorkerSetup): void {
  const logger = new DefaultLogger('ERROR', ({ message, meta }) =>
    onEvent({ type: 'warning', message: `Temporal: ${message}${meta?.error ? `: ${messageOf(meta.error)}` : ''}` }),
  );
  const filter = makeTelemetryFilterString({ core: 'ERROR', other: 'ERROR' });
  Runtime.install({ logger, shutdownSignals: [], telemetryOptions: { logging: { filter, forward: {} } } });
}

/** Serves jobs until `signal` aborts, and then hands those under way to other workers. */
export async function serve(options: ServeOptions): Promise<void> {
  const { taskQueue = TASK_QUEUE, concurrency, signal, config, flags, onEvent } = options;
  installRuntime(options);
  const { connection, namespace } = await connectTo(options, (settings) => NativeConnection.connect(settings));
  const ownQueue = `${taskQueue}-${randomBytes(6).toString('hex')}`;
  const { host, perform } = activitiesOf(ownQueue, { config, flags, onEvent });
  // A cancellation arrives with the answer to a heartbeat.
  const common = { connection, namespace, maxHeartbeatThrottleInterval: HEARTBEAT_MS };
  const hosting = { ...common, activities: { host }, maxConcurrentActivityTaskExecutions: concurrency };
  const workers = [
    await Worker.create({
      ...hosting,
      taskQueue,
      workflowsPath: WORKFLOWS,
      // A dead worker's cached workflows wait this long before another may have them.
      stickyQueueScheduleToStartTimeout: '3 seconds',
      // Otherwise a worker that runs a job's workflow would take it ahead of the jobs that are waiting.
      maxEagerActivityReservationsPerWorkflowTask: 0,
    }),
    await Worker.create({ ...hosting, taskQueue: takeoverQueue(taskQueue) }),
    await Worker.create({
      ...common,
      taskQueue: ownQueue,
      activities: { perform },
      // Two kinds of slot for jobs, and for each a step and its retry.
      maxConcurrentActivityTaskExecutions: concurrency * 4,
    }),
  ];
  const shutDown = (): void =>
    workers.filter((worker) => worker.getState() === 'RUNNING').forEach((worker) => worker.shutdown());
  const running = workers.map((worker) => worker.run().finally(shutDown));
  if (signal.aborted) shutDown();
  else options.onReady();
  signal.addEventListener('abort', shutDown);
  const failure = (await Promise.allSettled(running)).find((outcome) => outcome.status === 'rejected');
  await connection.close().catch(() => {});
  if (failure) throw new SetupError(`The worker has stopped: ${messageOf(failure.reason)}`);
}
