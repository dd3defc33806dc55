// The public API. Whatever is exported here has to keep working.
export { Agent, CodingAgent, ExternalAgent, ReviewAgent, SecurityAgent, TesterAgent } from '@signoff/agents';
export type { AgentOptions, ExternalAgentOptions, PresetOptions, ReviewAgentOptions } from '@signoff/agents';
export { ModelError, SetupError, createModel, defineMember, defineTool, fromAiSdk } from '@signoff/core';
export type {
  AgentEvent,
  AiSdkModel,
  Answer,
  Ask,
  Check,
  CheckContext,
  CheckResult,
  Excerpt,
  FileChange,
  Finding,
  Image,
  Member,
  MemberInput,
  Message,
  Model,
  ModelContext,
  ModelOptions,
  ModelReply,
  ModelRequest,
  PendingCall,
  Question,
  Revision,
  Subject,
  Tool,
  ToolCall,
  ToolContext,
  ToolSpec,
  TurnContext,
  TurnOutcome,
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
  Budget,
  Choice,
  Entry,
  Gate,
  Journal,
  ResumeOptions,
  Router,
  RouterContext,
  RunOptions,
  RunResult,
  RunState,
  RunStore,
  StartOptions,
  Status,
  SupervisorOptions,
  TaskInput,
  TaskMessage,
  TeamEvent,
  Unmet,
  View,
  ViewContext,
} from '@signoff/supervisor';
export { commandCheck, lintCheck, mutationCheck, securityCheck, testCheck } from '@signoff/checks';
// The rest of that package is the command's, and has dependencies that a user's bundler cannot follow.
export { fileStore } from '@signoff/runs/file-store';
export {
  askJob,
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
