import { availableContestants } from '../harness/contestants.js';
import { interleave, medianOf } from '../harness/measure.js';
import { startPlayer } from '../harness/players.js';
import { type Figures, atMost, figureTable } from '../harness/report.js';
import type { Fixtures } from '../harness/fixtures.js';

export async function longTurn(fixtures: Fixtures): Promise<Figures> {
  const contestants = await availableContestants();
  const server = await fixtures.server();
  const players = await Promise.all(contestants.map((contestant) => startPlayer(fixtures, server, contestant)));
  await interleave(players, 1, (player) => player.play('steps50', 3));
  const short = await interleave(players, 9, (player) => player.play('steps50'));
  const long = await interleave(players, 3, (player) => player.play('steps500'));

  const megabytes = long.map((samples) => medianOf(samples, ({ coderBytes }) => coderBytes / 1e6));
  const shortStep = short.map((samples) => medianOf(samples, ({ cpu }) => cpu / 50));
  const longStep = long.map((samples) => medianOf(samples, ({ cpu }) => cpu / 500));
  const growth = longStep.map((ms, index) => ms / shortStep[index]!);
  const repeated = short.map((samples) => medianOf(samples, (run) => (100 * run.repeatedBytes) / run.promptBytes));
  return figureTable(
    contestants.map(({ name }) => name),
    [
      { label: 'Sent in a 500-step turn, MB', values: megabytes, target: atMost(110, megabytes.at(-1)!) },
      { label: 'CPU per step over 50, ms', values: shortStep, digits: 2 },
      { label: 'CPU per step over 500, ms', values: longStep, digits: 2 },
      { label: 'CPU per step, 500 against 50', values: growth, digits: 2, target: atMost(1.5, growth.at(-1)!) },
      {
        label: 'Repeated prefix over 50 steps, %',
        values: repeated,
        digits: 1,
        target: { text: '90 or more', met: repeated.at(-1)! >= 90 },
      },
    ],
  );
}
