import {
  CodingAgent,
  ExternalAgent,
  type PresetOptions,
  ReviewAgent,
  SecurityAgent,
  TesterAgent,
  toolsOf,
} from '@signoff/agents';
import { type Member, SetupError, type Tool } from '@signoff/core';
import { codingTools, readTools } from '@signoff/tools';
import type { Workspace, WriteScope } from '@signoff/workspace';
import { type JobOptions, modelFor } from './options.js';
import { isRole } from './roles.js';

/** What a job changes about a preset. `brief` is added to its standard instructions. */
interface Tuning extends Pick<PresetOptions, 'temperature'> {
  brief?: string;
}

function withBrief(brief: string | undefined): (standard: string) => string {
  return (standard) => (brief ? `${standard}\n\n${brief}` : standard);
}

type Limits = Pick<JobOptions, 'maxSteps' | 'historyTokens'>;

const limitsOf = ({ maxSteps, historyTokens }: Limits): Limits => ({ maxSteps, historyTokens });

/** The tools and limits of an agent that can change nothing. */
export function readOnlySetup(workspace: Workspace, options: JobOptions): Limits & { tools: Tool[] } {
  const extra = toolsOf(options).filter((tool) => tool.effect === 'read' && !tool.needsApproval);
  return { tools: [...readTools(workspace), ...extra], ...limitsOf(options) };
}

export function coderOf(
  workspace: Workspace,
  options: JobOptions,
  { scope, tools = [], brief, temperature }: Tuning & { scope?: WriteScope; tools?: Tool[] } = {},
): Member {
  const { agent, agentTimeoutSeconds: timeoutSeconds } = options;
  if (agent !== undefined)
    return new ExternalAgent({ agent, workspace, scope, instructions: withBrief(brief), timeoutSeconds });
  return new CodingAgent({
    model: modelFor(options, 'coder'),
    instructions: withBrief(brief),
    tools: [...codingTools(workspace, { scope }), ...tools, ...toolsOf(options)],
    ...limitsOf(options),
    temperature,
  });
}

/** The Security Agent, the reviewer, the Tester and the user's own reviewers, as far as the options ask for them. */
export function reviewersOf(
  workspace: Workspace,
  options: JobOptions,
  { brief, temperature, afterSecurity }: Tuning & { afterSecurity?: boolean } = {},
): Record<string, Member> {
  const shared = { ...readOnlySetup(workspace, options), temperature };
  const reviewers: Record<string, Member> = {};
  if (options.security) reviewers.security = new SecurityAgent({ ...shared, model: modelFor(options, 'security') });
  if (options.review !== false) {
    const after = afterSecurity && options.security ? ['security'] : [];
    reviewers.reviewer = new ReviewAgent({
      ...shared,
      model: modelFor(options, 'reviewer'),
      instructions: withBrief(brief),
      after,
    });
  }
  if (options.tester) {
    if (options.tests === false)
      throw new SetupError('The Tester proves its findings with tests. Drop --no-tests or --tester.');
    reviewers.tester = new TesterAgent({ ...shared, model: modelFor(options, 'tester') });
  }
  const unusedRoles = [!options.tester && 'tester', !options.plan && 'planner'];
  for (const [name, { instructions }] of Object.entries(options.reviewers ?? {})) {
    if (isRole(name) && !unusedRoles.includes(name))
      throw new SetupError(`"${name}" is a built-in role. Give the extra reviewer another name.`);
    const description = `Reviews the change, read-only, as the ${name} reviewer.`;
    reviewers[name] = new ReviewAgent({
      ...shared,
      model: modelFor(options, name),
      description,
      instructions,
    });
  }
  return reviewers;
}
