export { Agent, type AgentOptions, type PresetOptions, toolsOf } from './agent.js';
export { CodingAgent } from './coding-agent.js';
export { ExternalAgent, type ExternalAgentOptions } from './external/external-agent.js';
export { AGENT_FORMS, agentProgram, isAgentName } from './external/programs.js';
export { ReviewAgent, type ReviewAgentOptions } from './review-agent.js';
export { SecurityAgent } from './security-agent.js';
export { TesterAgent } from './tester-agent.js';
