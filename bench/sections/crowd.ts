import type { ContestantApi } from '../harness/enter.js';
import { SIGNOFF } from '../harness/field.js';
import { figureTable, under } from '../harness/report.js';
import type { Stage } from '../harness/stage.js';

const TEAMS = 200;

/** Cross-talk fails the section: the server refuses a request that names two runs, and a result must be its run's. */
export async function crowd(stage: Stage): Promise<string> {
  const server = await stage.server();
  const memory = await stage.start<ContestantApi>(SIGNOFF.program).call('crowd', { url: server.url, teams: TEAMS });
  const { mostAtOnce, runs } = await server.call('audit', TEAMS);
  const all = (count: number) => ({ values: [count], target: { text: `${TEAMS}`, met: count === TEAMS } });
  return figureTable(
    ['Signoff'],
    [
      { label: 'Teams under way at once', ...all(mostAtOnce) },
      { label: 'Teams signed off with no cross-talk', ...all(runs.length) },
      { label: 'Peak resident memory, MB', values: [memory], target: under(300, memory) },
    ],
  );
}
