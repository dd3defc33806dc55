// Two researchers work at once, each on its own part. A writer turns their notes into a typed report, which is checked.
import { Agent, ReviewAgent, SupervisorAgent, defineTool } from 'signoff';
import { z } from 'zod';
import { modelFor } from './script.js';

const ARCHIVE = [
  { source: 'survey-north', text: 'The north site is on rock, 4 km from the grid. Its mean wind is 9 m/s.' },
  { source: 'survey-south', text: 'The south site is marsh, 15 km from the grid. Its mean wind is 7 m/s.' },
];

const search = defineTool({
  name: 'search',
  description: 'Finds the documents in our archive that hold a word.',
  input: z.object({ word: z.string() }),
  effect: 'read',
  run: ({ word }) => ARCHIVE.filter(({ text }) => text.toLowerCase().includes(word.toLowerCase())),
});

const researcher = (name: string) =>
  new Agent({
    model: modelFor(name),
    description: 'Looks up one question in the archive.',
    instructions: 'Research the part that you are given. Reply with the facts, each with its source.',
    tools: [search],
  });

const team = new SupervisorAgent({
  model: modelFor('supervisor'),
  instructions: 'Split the question between the researchers, and route them at once.',
  agents: {
    first: researcher('first'),
    second: researcher('second'),
    writer: new Agent({
      model: modelFor('writer'),
      description: "Writes the report from the researchers' notes.",
      instructions: 'Write a short report. Use only what the researchers found.',
    }),
    checker: new ReviewAgent({
      model: modelFor('checker'),
      instructions: 'Check each finding against the archive. One that it does not back is a must_fix.',
      tools: [search],
    }),
  },
  lead: 'writer',
  output: z.object({
    recommendation: z.string(),
    findings: z.array(z.object({ fact: z.string(), source: z.string() })),
  }),
});

const { status, output, unmet } = await team.run('Should the wind farm go on the north site or the south site?', {
  onEvent: (event) => event.type === 'route' && console.log(`Next: ${event.next.join(' and ')}`),
});

if (status === 'finished' && output) {
  console.log(output.recommendation);
  for (const { fact, source } of output.findings) console.log(`- ${fact} (${source})`);
} else {
  for (const { reason } of unmet) console.error(`Not signed off: ${reason}`);
  process.exitCode = 1;
}
