// The least that a team can cost on the openai client: no validation, no events, no limits.
import OpenAI from 'openai';
import { TEAM, serveContestant, readFile } from '../harness/contestant-process.js';

const spec = (name: string, description: string, field: string): OpenAI.ChatCompletionTool => ({
  type: 'function',
  function: {
    name,
    description,
    parameters: { type: 'object', properties: { [field]: { type: 'string' } }, required: [field] },
  },
});

const WORKER_TOOLS = [spec(TEAM.tool.name, TEAM.tool.description, 'path')];
const SUPERVISOR_TOOLS = (['coder', 'reviewer'] as const).map((name) => spec(name, TEAM[name].description, 'prompt'));

serveContestant(({ url }) => {
  const client = new OpenAI({ baseURL: url, apiKey: 'unused' });

  async function turn(model: 'supervisor' | 'coder' | 'reviewer', prompt: string): Promise<string> {
    const leads = model === 'supervisor';
    const tools = leads ? SUPERVISOR_TOOLS : WORKER_TOOLS;
    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: 'system', content: leads ? TEAM.supervisor : TEAM[model].instructions },
      { role: 'user', content: prompt },
    ];
    for (;;) {
      let [text, id, name, input] = ['', '', '', ''];
      for await (const { choices } of await client.chat.completions.create({ model, messages, tools, stream: true })) {
        const call = choices[0]?.delta.tool_calls?.[0];
        text += choices[0]?.delta.content ?? '';
        id += call?.id ?? '';
        name += call?.function?.name ?? '';
        input += call?.function?.arguments ?? '';
      }
      if (!name) return text;
      const parsed = JSON.parse(input) as { path: string; prompt: string };
      messages.push(
        { role: 'assistant', tool_calls: [{ id, type: 'function', function: { name, arguments: input } }] },
        {
          role: 'tool',
          tool_call_id: id,
          content: leads ? await turn(name as 'coder', parsed.prompt) : readFile(parsed),
        },
      );
    }
  }
  return (task) => turn('supervisor', task);
});
