import { tool } from '@langchain/core/tools';
import { createSupervisor } from '@langchain/langgraph-supervisor';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import * as z from 'zod';
import { TEAM, serveContestant, readFile } from '../../harness/contestant-process.js';

serveContestant(({ url }) => {
  const llm = (model: string) => new ChatOpenAI({ model, apiKey: 'unused', configuration: { baseURL: url } });
  const tools = [tool(readFile, { ...TEAM.tool, schema: z.object({ path: z.string() }) })];
  const worker = (name: 'coder' | 'reviewer') =>
    createReactAgent({
      name,
      llm: llm(name),
      tools,
      description: TEAM[name].description,
      prompt: TEAM[name].instructions,
    });
  const team = createSupervisor({
    agents: [worker('coder'), worker('reviewer')],
    llm: llm('supervisor'),
    prompt: TEAM.supervisor,
  }).compile();
  return async (content) => {
    const options = { streamMode: 'messages', recursionLimit: 2 * TEAM.maxSteps } as const;
    let text = '';
    for await (const [message] of await team.stream({ messages: [{ role: 'user', content }] }, options)) {
      if (message.type === 'ai') text += message.text;
    }
    return text;
  };
});
