import type { ContestantApi } from '../harness/contestant-process.js';
import { type Contestant, FLOOR, SIGNOFF } from '../harness/contestants.js';
import { type Figures, figureTable } from '../harness/report.js';
import type { Fixtures } from '../harness/fixtures.js';

const TEAMS = 200;

/** Cross-talk fails the section: the server refuses a request that names two runs, and a result must be its run's. */
export async function crowd(fixtures: Fixtures): Promise<Figures> {
  const server = await fixtures.server();
  const play = async ({ program }: Contestant) => {
    const child = fixtures.start<ContestantApi>(program);
    const memory = await child.call('crowd', { url: server.url, teams: TEAMS }).finally(() => child.stop());
    return { memory, ...(await server.call('audit', TEAMS)) };
  };
  const own = await play(SIGNOFF);
  const floor = await play(FLOOR);
  const all = (count: number) => ({ values: [NaN, count], target: { text: `${TEAMS}`, met: count === TEAMS } });
  return figureTable(
    [FLOOR.name, SIGNOFF.name],
    [
      { label: 'Teams under way at once', ...all(own.mostAtOnce) },
      { label: 'Teams signed off with no cross-talk', ...all(own.runs.length) },
      { label: 'Peak resident memory, MB', values: [floor.memory, own.memory] },
    ],
  );
}
