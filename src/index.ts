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
export {
  buildJob,
  codingJob,
  commandCheck,
  fileStore,
  fixJob,
  genTestsJob,
  reviewJob,
  verifyJob,
} from '@signoff/teams';
export type { Job, JobOptions } from '@signoff/teams';
export { codingTools, connectMcp, lintCheck, openWorkspace, readTools, securityCheck, testCheck } from '@signoff/tools';
export type { Workspace, WorkspaceOptions, WriteScope } from '@signoff/tools';
