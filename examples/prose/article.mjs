// A team that writes prose. With no subject, the writer's reply is the work, and each reply is a new revision.
import { Agent, ReviewAgent, SupervisorAgent } from 'signoff';

const [topic = 'why the sea has two tides a day', model = 'openai:gpt-6.2-sol'] = process.argv.slice(2);

const length = {
  name: 'length',
  run({ summary }) {
    const words = summary.match(/\S+/g)?.length ?? 0;
    return { status: words > 0 && words <= 200 ? 'pass' : 'fail', summary: `${words} words; the limit is 200` };
  },
};

const team = new SupervisorAgent({
  agents: {
    writer: new Agent({
      model,
      description: 'Writes and revises the article.',
      instructions: 'You write short, clear articles. Reply with the whole article and nothing else.',
    }),
    editor: new ReviewAgent({ model, instructions: 'You are an editor. Judge clarity, structure and tone.' }),
    facts: new ReviewAgent({ model, instructions: 'You check facts. A false or unfounded claim is a must_fix.' }),
  },
  checks: [length],
});

const result = await team.run(`Write an article of at most 200 words on ${topic}.`);
console.log(result.summary);
for (const { reason } of result.unmet) console.error(`Not signed off: ${reason}`);
process.exitCode = result.status === 'finished' ? 0 : 1;
