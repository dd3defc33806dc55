// A planner, a test writer and a coder, in that order. The coder cannot touch the tests that it has to pass.
import { Agent, CodingAgent, ReviewAgent, SupervisorAgent } from 'signoff';
import { codingTools, openWorkspace, readTools, testCheck } from 'signoff';
import { modelFor } from './script.js';

const [folder = './calculator', task = 'Add average(numbers), which refuses an empty list.'] = process.argv.slice(2);
const workspace = await openWorkspace(folder);
const isTest = (path: string) => path.endsWith('.test.js');

const team = new SupervisorAgent({
  agents: {
    planner: new Agent({
      model: modelFor('planner'),
      description: 'Plans the change.',
      instructions: 'Read the code. Reply with a short plan: the interface, and the cases that tests should cover.',
      tools: readTools(workspace),
    }),
    testWriter: new CodingAgent({
      model: modelFor('testWriter'),
      instructions: 'Write tests for the plan, in a new .test.js file. They will fail until the coder has worked.',
      tools: codingTools(workspace, { scope: { allows: isTest, rule: 'You write only tests.' } }),
      after: ['planner'],
    }),
    coder: new CodingAgent({
      model: modelFor('coder'),
      tools: codingTools(workspace, { scope: { allows: (path) => !isTest(path), rule: 'The tests are read-only.' } }),
      after: ['testWriter'],
    }),
    reviewer: new ReviewAgent({ model: modelFor('reviewer'), tools: readTools(workspace) }),
  },
  lead: 'coder',
  subject: workspace,
  checks: [testCheck(workspace)],
});

const result = await team.run(task, {
  onEvent(event) {
    if (event.type === 'turn_end') console.log(`${event.agent}: ${event.summary}`);
    if (event.type === 'check_end') console.log(`  ${event.check}: ${event.result.status}`);
  },
});
console.log(`${result.status}: ${result.changedFiles.join(', ')}`);
for (const { reason } of result.unmet) console.error(`Not signed off: ${reason}`);
process.exitCode = result.status === 'finished' ? 0 : 1;
