import { Agent, OpenAIChatCompletionsModel, run, setTracingDisabled, tool } from '@openai/agents';
import OpenAI from 'openai';
import * as z from 'zod';
import { TEAM, serveContestant, readFile } from '../../harness/contestant-process.js';

setTracingDisabled(true);

serveContestant(({ url }) => {
  const client = new OpenAI({ baseURL: url, apiKey: 'unused' });
  const model = (name: string) => new OpenAIChatCompletionsModel(client, name);
  const tools = [tool({ ...TEAM.tool, parameters: z.object({ path: z.string() }), execute: readFile })];
  const delegate = (name: 'coder' | 'reviewer') =>
    new Agent({ name, model: model(name), instructions: TEAM[name].instructions, tools }).asTool({
      toolName: name,
      toolDescription: TEAM[name].description,
      runOptions: { maxTurns: TEAM.maxSteps },
      // An agent that is a tool streams only when something listens.
      onStream: () => {},
    });
  const supervisor = new Agent({
    name: 'supervisor',
    model: model('supervisor'),
    instructions: TEAM.supervisor,
    tools: [delegate('coder'), delegate('reviewer')],
  });
  return async (task) => {
    const result = await run(supervisor, task, { stream: true });
    let text = '';
    for await (const piece of result.toTextStream()) text += piece;
    await result.completed;
    return text;
  };
});
