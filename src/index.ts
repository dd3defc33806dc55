// The public API. Whatever is exported here has to keep working.
export { Agent, CodingAgent, ReviewAgent, SecurityAgent } from '@signoff/agents';
export type { AgentOptions, PresetOptions, ReviewAgentOptions } from '@signoff/agents';
export { ModelError, SetupError, createModel, defineTool } from '@signoff/core';
export type {
  Answer,
  Ask,
  Check,
  CheckContext,
  CheckResult,
  Finding,
  Message,
  Model,
  ModelContext,
  ModelOptions,
  ModelReply,
  ModelRequest,
  Question,
  Subject,
  Tool,
  ToolContext,
  Usage,
  Verdict,
} from '@signoff/core';
export {
  SupervisorAgent,
  approvedBy,
  approvedByPerson,
  checksPass,
  followGates,
  somethingChanged,
} from '@signoff/supervisor';
export type {
  Entry,
  Gate,
  Router,
  RunOptions,
  RunResult,
  RunState,
  RunStore,
  Status,
  SupervisorOptions,
  TeamEvent,
  View,
} from '@signoff/supervisor';
export { commandCheck, lintCheck, mutationCheck, securityCheck, testCheck } from '@signoff/checks';
export { fileStore } from '@signoff/runs';
export {
  buildJob,
  codingJob,
  fixJob,
  genTestsJob,
  reviewJob,
  type Job,
  type JobOptions,
  verifyJob,
} from '@signoff/teams';
export { codingTools, connectMcp, readTools } from '@signoff/tools';
export { openWorkspace, type Workspace, type WorkspaceOptions, type WriteScope } from '@signoff/workspace';
