import { type Status, decide } from '@signoff/supervisor/rules';
import {
  ActivityCancellationType,
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  condition,
  defineSignal,
  proxyActivities,
  setHandler,
  uuid4,
  workflowInfo,
} from '@temporalio/workflow';
import {
  type HostActivities,
  type JobInput,
  SESSION_OPEN_SIGNAL,
  type SessionInfo,
  type StepActivities,
  takeoverQueue,
} from './protocol.js';
import { rulesFrom, withoutText } from './rules.js';

/** A run bounds itself, by its rounds, steps and time-outs. Only silence means that a worker is gone. */
const TIMEOUTS = { startToCloseTimeout: '30 days', heartbeatTimeout: '15 seconds' } as const;
/** A job that takes its worker down, as by using all memory, must not go on to take down the rest. */
const MAX_LOST_WORKERS_IN_A_ROW = 5;

/** The team loop. `decide` is the engine's own, and each action goes to the worker that has the workspace open. */
async function runLoop(session: SessionInfo, progressed: () => void): Promise<void> {
  const { stay: sessionId, queue, journal } = session;
  const rules = rulesFrom(session.rules);
  const { perform } = proxyActivities<StepActivities>({
    ...TIMEOUTS,
    taskQueue: queue,
    scheduleToStartTimeout: '1 minute',
    retry: { maximumAttempts: 3 },
    cancellationType: ActivityCancellationType.ABANDON,
  });
  for (;;) {
    const action = decide(rules, journal);
    if (action.type === 'done') return;
    const entries = await perform({ stay: sessionId, from: journal.length, action: withoutText(action) });
    if (!entries) return;
    journal.push(...entries);
    progressed();
  }
}

/** One session on one worker. Rejects with an ActivityFailure when that worker is lost. */
async function runSession(
  taskQueue: string,
  job: JobInput,
  progressed: () => void,
): ReturnType<HostActivities['host']> {
  const sessionId = uuid4();
  let session: SessionInfo | undefined;
  setHandler(defineSignal<[SessionInfo]>(SESSION_OPEN_SIGNAL), (offered) => {
    if (offered.stay === sessionId) session = offered;
  });
  const hosting = proxyActivities<HostActivities>({
    ...TIMEOUTS,
    taskQueue,
    retry: { maximumAttempts: 1 },
    cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
  }).host({ ...job, stay: sessionId });

  const steps = new CancellationScope();
  const driving = steps.run(async () => {
    await condition(() => session !== undefined);
    await runLoop(session!, progressed);
  });
  try {
    // The host has the last word, also after a cancellation: it stops the command, ends the run and reports.
    return await Promise.race([
      hosting,
      driving.then(
        () => hosting,
        (error: unknown) => (steps.consideredCancelled ? hosting : Promise.reject(error)),
      ),
    ]);
  } finally {
    steps.cancel();
  }
}

/** One job, on as many workers in turn as it takes. */
export async function signoffJob(job: JobInput): Promise<Status> {
  const { taskQueue } = workflowInfo();
  let lostWorkers = 0;
  for (let queue = taskQueue; ; queue = takeoverQueue(taskQueue)) {
    try {
      const outcome = await runSession(queue, job, () => (lostWorkers = 0));
      if (outcome !== 'handed_over') return outcome;
    } catch (error) {
      if (!(error instanceof ActivityFailure) || CancellationScope.current().consideredCancelled) throw error;
      if (error.cause instanceof ApplicationFailure && error.cause.nonRetryable) throw error.cause;
      lostWorkers += 1;
      if (lostWorkers === MAX_LOST_WORKERS_IN_A_ROW)
        throw ApplicationFailure.nonRetryable(`${lostWorkers} workers in a row were lost on it. See their logs.`);
    }
  }
}
