export { Agent, type AgentOptions, type PresetOptions } from './agent.js';
export { CodingAgent } from './coding-agent.js';
export { ReviewAgent, type ReviewAgentOptions } from './review-agent.js';
export { SecurityAgent } from './security-agent.js';
export { TesterAgent } from './tester-agent.js';
