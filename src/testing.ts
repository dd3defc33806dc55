export { callTool, scriptedModel } from '@signoff/core/testing';
export type { ScriptedModel, ScriptedReply, ScriptedStep } from '@signoff/core/testing';
