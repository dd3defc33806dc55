import type { Check, Member, ModelLike, Revision } from '@signoff/core';
import { type RunOptions, type RunResult, SupervisorAgent, type TaskInput, type View } from '@signoff/supervisor';
import type { Workspace } from '@signoff/workspace';
import { type Policy, buildScore, gatesOf } from '../rules/index.js';
import type { JobOptions } from './options.js';
import { plannerOf } from './planner.js';

/** A ready-made team, with its task. */
export interface Job {
  readonly team: SupervisorAgent;
  run(options?: RunOptions): Promise<RunResult>;
  /** @internal */
  readonly plan: JobPlan;
  /** @internal What a run starts with: the task with its images, and for a change already made, its base. */
  opening(base?: Revision): Promise<{ input: TaskInput; base?: Revision }>;
}

export interface JobPlan {
  task: string;
  agents: Record<string, Member>;
  checks: Check[];
  policy?: Policy;
  view?: Record<string, View>;
  /** Used unless the options give one. */
  maxRounds: number;
  supervisor?: ModelLike;
  /** For a job that judges a change already made: what it is compared with, and what its history adds to the task. */
  history?: () => Promise<{ base: Revision; claim?: string }>;
}

export function policyOf({ policy }: JobPlan): Policy {
  return policy ?? { kind: 'standard' };
}

function taskInput(text: string, { images = [] }: JobOptions): TaskInput {
  if (images.length === 0) return text;
  const parts = images.map(({ data, mediaType }) => ({ type: 'image', image: data, mediaType }) as const);
  return [{ role: 'user', content: [{ type: 'text', text }, ...parts] }];
}

export function makeJob(workspace: Workspace, options: JobOptions, plan: JobPlan): Job {
  const policy = policyOf(plan);
  const plansFirst = Boolean(options.plan) && 'coder' in plan.agents && policy.kind !== 'answer';
  const { budget, ask, store, maxRounds = plan.maxRounds + Number(plansFirst) } = options;
  const team = new SupervisorAgent<string>({
    model: plan.supervisor,
    agents: { ...plan.agents, ...(plansFirst && { planner: plannerOf(workspace, options) }) },
    plan: plansFirst ? { by: 'planner', needsApproval: options.plan !== 'approved' } : undefined,
    subject: workspace,
    checks: plan.checks,
    finishWhen: gatesOf(policy),
    score: policy.kind === 'build' ? buildScore : undefined,
    keepBest: policy.kind === 'fix' ? plan.checks[0]?.name : undefined,
    view: plan.view,
    maxRounds,
    budget,
    ask,
    store,
  });
  async function opening(givenBase?: Revision): ReturnType<Job['opening']> {
    const { base = givenBase, claim } = (givenBase ? undefined : await plan.history?.()) ?? {};
    return { input: taskInput(claim ? `${plan.task}\n\n${claim}` : plan.task, options), base };
  }
  async function run(runOptions?: RunOptions): Promise<RunResult> {
    const { input, base } = await opening();
    return team.run(input, { ...runOptions, base });
  }
  return { team, plan, opening, run };
}
