import type { Check, Member, ModelLike, Revision } from '@signoff/core';
import { type RunOptions, type RunResult, SupervisorAgent } from '@signoff/supervisor';
import type { Workspace } from '@signoff/workspace';
import { type Policy, buildScore, gatesOf } from '../rules/index.js';
import type { JobOptions } from './options.js';

/** A ready-made team, with its task. */
export interface Job {
  readonly team: SupervisorAgent;
  run(options?: RunOptions): Promise<RunResult>;
  /** @internal */
  readonly plan: JobPlan;
}

export interface JobPlan {
  task: string;
  agents: Record<string, Member>;
  checks: Check[];
  policy?: Policy;
  /** Used unless the options give one. */
  maxRounds: number;
  supervisor?: ModelLike;
  /** For a job that judges a change already made. */
  base?: () => Promise<Revision>;
}

export function policyOf({ policy }: JobPlan): Policy {
  return policy ?? { kind: 'standard' };
}

export function makeJob(workspace: Workspace, options: JobOptions, plan: JobPlan): Job {
  const policy = policyOf(plan);
  const { budget, ask, store, maxRounds = plan.maxRounds } = options;
  const team = new SupervisorAgent({
    model: plan.supervisor,
    agents: plan.agents,
    subject: workspace,
    checks: plan.checks,
    finishWhen: gatesOf(policy),
    score: policy.kind === 'build' ? buildScore : undefined,
    keepBest: policy.kind === 'fix' ? plan.checks[0]?.name : undefined,
    maxRounds,
    budget,
    ask,
    store,
  });
  return { team, plan, run: async (runOptions) => team.run(plan.task, { ...runOptions, base: await plan.base?.() }) };
}
