import { SIGNOFF, field } from '../harness/field.js';
import { interleave, medianOf } from '../harness/measure.js';
import { seat } from '../harness/players.js';
import { atMost, figureTable } from '../harness/report.js';
import type { Stage } from '../harness/stage.js';

const WARM_UP = 100;
const BATCHES = 9;
const RUNS_IN_BATCH = 6;

export async function team(stage: Stage): Promise<string> {
  const contestants = await field();
  const server = await stage.server();
  const players = await Promise.all(contestants.map((contestant) => seat(stage, server, contestant)));
  await interleave(players, 1, (player) => player.play('team', WARM_UP));
  const samples = await interleave(players, BATCHES, (player) => player.play('team', RUNS_IN_BATCH));
  const modelFree = await (await seat(stage, server, SIGNOFF, true)).play('team');

  const [cpu, requests, calls] = (['cpu', 'requests', 'supervisorCalls'] as const).map((figure) =>
    samples.map((batches) => medianOf(batches, (batch) => batch[figure])),
  ) as [number[], number[], number[]];
  const overFloor = (values: number[]): number[] => values.map((value) => value / values[0]!);
  const ratios = overFloor(cpu);
  const [ours, peers] = [ratios.at(-1)!, ratios.slice(1, -1)];
  const target = peers.length > 0 ? atMost(1.15, ours, ', and first') : atMost(1.15, ours);
  return figureTable(
    contestants.map(({ name }) => name),
    [
      { label: 'Warm CPU for a run, ms', values: cpu, digits: 1 },
      {
        label: 'Warm CPU for a run, × floor',
        values: ratios,
        digits: 2,
        target: { ...target, met: target.met && peers.every((peer) => ours < peer) },
      },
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
