import { interleave, median, wallMs } from '../harness/measure.js';
import { type Figures, figureTable } from '../harness/report.js';
import { run } from '../harness/fixtures.js';

export async function help(): Promise<Figures> {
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
      { label: '× `node -e 0`', values: ratios, digits: 2 },
    ],
  );
}
