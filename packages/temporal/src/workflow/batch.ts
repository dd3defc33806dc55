import { CancellationScope, CancelledFailure, continueAsNew, executeChild, workflowInfo } from '@temporalio/workflow';
import { type BatchInput, JOB_WORKFLOW, jobWorkflowId } from './protocol.js';

/** Starts each job as a workflow of its own, so that a batch goes on without the process that sent it. */
export async function signoffBatch({ batch, lanes: queues, concurrency }: BatchInput): Promise<void> {
  const scope = CancellationScope.current();
  async function work(): Promise<void> {
    while (queues.length > 0 && !scope.consideredCancelled && !workflowInfo().continueAsNewSuggested) {
      const [runId, ...later] = queues.shift()!;
      // A job that fails does not stop the others. Its own workflow keeps the reason.
      await executeChild(JOB_WORKFLOW, { workflowId: jobWorkflowId(runId!), args: [{ batch, runId }] }).catch(() => {});
      if (later.length > 0) queues.unshift(later);
    }
  }
  await Promise.all(Array.from({ length: concurrency }, work));
  if (scope.consideredCancelled) throw new CancelledFailure('The batch was cancelled');
  if (queues.length > 0) await continueAsNew<typeof signoffBatch>({ batch, lanes: queues, concurrency });
}
