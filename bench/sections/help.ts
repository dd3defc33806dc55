import { interleave, median, wallMs } from '../harness/measure.js';
import { atMost, figureTable } from '../harness/report.js';
import { run } from '../harness/stage.js';

export async function help(): Promise<string> {
  const commands = [
    ['-e', '0'],
    ['dist/cli.js', '--help'],
  ];
  const times = (await interleave(commands, 31, (args) => wallMs(() => run([process.execPath, ...args])))).map(median);
  const ratios = times.map((ms) => ms / times[0]!);
  return figureTable(
    ['`node -e 0`', '`signoff --help`'],
    [
      { label: 'Time, ms', values: times },
      { label: '× `node -e 0`', values: ratios, digits: 2, target: atMost(2, ratios[1]!) },
    ],
  );
}
