import { createOpenAI } from '@ai-sdk/openai';
import { ToolLoopAgent, isStepCount, tool } from 'ai';
import * as z from 'zod';
import { TEAM, serveContestant, readFile } from '../../harness/contestant-process.js';

async function textOf({ textStream }: { textStream: AsyncIterable<string> }): Promise<string> {
  let text = '';
  for await (const piece of textStream) text += piece;
  return text;
}

serveContestant(({ url }) => {
  const openai = createOpenAI({ baseURL: url, apiKey: 'unused' });
  const shared = { stopWhen: isStepCount(TEAM.maxSteps), telemetry: { isEnabled: false } };
  const tools = {
    read_file: tool({
      description: TEAM.tool.description,
      inputSchema: z.object({ path: z.string() }),
      execute: readFile,
    }),
  };
  const delegate = (name: 'coder' | 'reviewer') => {
    const { description, instructions } = TEAM[name];
    const agent = new ToolLoopAgent({ ...shared, model: openai.chat(name), instructions, tools });
    return tool({
      description,
      inputSchema: z.object({ prompt: z.string() }),
      execute: async ({ prompt }) => textOf(await agent.stream({ prompt })),
    });
  };
  const supervisor = new ToolLoopAgent({
    ...shared,
    model: openai.chat('supervisor'),
    instructions: TEAM.supervisor,
    tools: { coder: delegate('coder'), reviewer: delegate('reviewer') },
  });
  return async (prompt) => textOf(await supervisor.stream({ prompt }));
});
