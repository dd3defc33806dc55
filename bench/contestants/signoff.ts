import { Agent, ReviewAgent, SupervisorAgent, createModel, defineTool } from 'signoff';
import * as z from 'zod';
import { TEAM, serveContestant, readFile } from '../harness/contestant-process.js';

serveContestant(({ url, modelFree }) => {
  const model = (id: string) => createModel({ id, baseURL: url });
  const tools = [defineTool({ ...TEAM.tool, input: z.object({ path: z.string() }), effect: 'read', run: readFile })];
  const team = new SupervisorAgent({
    model: modelFree ? undefined : model('supervisor'),
    agents: {
      coder: new Agent({ ...TEAM.coder, model: model('coder'), tools, maxSteps: TEAM.maxSteps }),
      reviewer: new ReviewAgent({ ...TEAM.reviewer, model: model('reviewer'), tools }),
    },
  });
  return async (task) => {
    for await (const event of team.stream(task)) {
      if (event.type !== 'run_end') continue;
      const { status, summary, unmet } = event.result;
      return status === 'finished' ? summary : `${status}: ${unmet[0]?.reason.replaceAll('@', '')}`;
    }
    return '';
  };
});
