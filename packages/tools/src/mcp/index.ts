export { type McpConnection, connectMcp } from './connect.js';
export { type McpServer, mcpServerSchema } from './server-schema.js';
