import { SIGNOFF, availableContestants } from '../harness/contestants.js';
import { interleave, medianOf } from '../harness/measure.js';
import { startPlayer } from '../harness/players.js';
import { type Figures, atMost, figureTable, firstAmongFrameworks } from '../harness/report.js';
import type { Fixtures } from '../harness/fixtures.js';

const WARM_UP = 100;
const BATCHES = 9;
const RUNS_IN_BATCH = 6;

export async function team(fixtures: Fixtures): Promise<Figures> {
  const contestants = await availableContestants();
  const server = await fixtures.server();
  const players = await Promise.all(contestants.map((contestant) => startPlayer(fixtures, server, contestant)));
  await interleave(players, 1, (player) => player.play('team', WARM_UP));
  const samples = await interleave(players, BATCHES, (player) => player.play('team', RUNS_IN_BATCH));
  const modelFree = await (await startPlayer(fixtures, server, SIGNOFF, true)).play('team');

  const [cpu, requests, calls] = (['cpu', 'requests', 'supervisorCalls'] as const).map((figure) =>
    samples.map((batches) => medianOf(batches, (batch) => batch[figure])),
  ) as [number[], number[], number[]];
  const overFloor = (values: number[]): number[] => values.map((value) => value / values[0]!);
  const ratios = overFloor(cpu);
  return figureTable(
    contestants.map(({ name }) => name),
    [
      { label: 'Warm CPU for a run, ms', values: cpu, digits: 1, target: firstAmongFrameworks(cpu) },
      { label: 'Warm CPU for a run, × floor', values: ratios, digits: 2, target: atMost(1, ratios.at(-1)!) },
      { label: 'Requests in a run', values: requests },
      {
        label: 'CPU per request, × floor',
        values: overFloor(cpu.map((ms, index) => ms / requests[index]!)),
        digits: 2,
      },
      { label: 'Supervisor calls', values: calls, target: atMost(4, calls.at(-1)!) },
      {
        label: 'Supervisor calls, model-free router',
        values: contestants.map((contestant) => (contestant === SIGNOFF ? modelFree.supervisorCalls : undefined)),
        target: { text: '0', met: modelFree.supervisorCalls === 0 },
      },
    ],
  );
}
