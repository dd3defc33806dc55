export { codingTools, readTools } from './agent-tools/tool-sets.js';
export * from './mcp/index.js';
