import { Agent } from '@mastra/core/agent';
import { createTool } from '@mastra/core/tools';
import * as z from 'zod';
import { TEAM, serveContestant, readFile } from '../../harness/contestant-process.js';

serveContestant(({ url }) => {
  const agentOptions = (name: string) => ({
    id: name,
    name,
    model: { providerId: 'loopback', modelId: name, url, apiKey: 'unused' },
    defaultOptions: { maxSteps: TEAM.maxSteps },
  });
  const tools = {
    read_file: createTool({
      id: TEAM.tool.name,
      description: TEAM.tool.description,
      inputSchema: z.object({ path: z.string() }),
      execute: async (input) => readFile(input),
    }),
  };
  const worker = (name: 'coder' | 'reviewer') => new Agent({ ...agentOptions(name), ...TEAM[name], tools });
  const supervisor = new Agent({
    ...agentOptions('supervisor'),
    instructions: TEAM.supervisor,
    agents: { coder: worker('coder'), reviewer: worker('reviewer') },
  });
  return async (task) => {
    let text = '';
    for await (const piece of (await supervisor.stream(task)).textStream) text += piece;
    return text;
  };
});
