import { z } from 'zod';

const texts = z.record(z.string(), z.string());

const shared = {
  name: z.string().min(1).optional().describe("The prefix of its tools' names. By default the server's own name."),
  readOnly: z
    .union([z.boolean(), z.array(z.string())])
    .optional()
    .describe('True if no tool of this server changes anything, or the names of those that do not.'),
  timeoutSeconds: z.number().positive().max(86_400).optional().describe('The longest that one call may take.'),
};

export const stdioServerSchema = z.strictObject({
  command: z.string().min(1).describe('The program to start. It runs without a shell, outside the sandbox.'),
  args: z.array(z.string()).optional(),
  env: texts.optional().describe('Added to HOME, LOGNAME, PATH, SHELL, TERM and USER.'),
  cwd: z.string().optional(),
  ...shared,
});

export const httpServerSchema = z.strictObject({
  url: z.url({ protocol: /^https?$/ }).describe('A Streamable HTTP endpoint.'),
  headers: texts.optional(),
  ...shared,
});

export const mcpServerSchema = z.union([stdioServerSchema, httpServerSchema]);

export type McpServer = z.infer<typeof mcpServerSchema>;
