import { AI_SDK, type Contestant, availableContestants } from '../harness/contestants.js';
import { interleave, median, medianOf, wallMs } from '../harness/measure.js';
import { startPlayer } from '../harness/players.js';
import { type Figures, figureTable, firstAmongFrameworks } from '../harness/report.js';
import { type Fixtures, run } from '../harness/fixtures.js';

async function importOnce({ imports, home }: Contestant): Promise<{ wall: number; cpu: number }> {
  const program = `
    const [began, before] = [performance.now(), process.cpuUsage()];
    await Promise.all(${JSON.stringify(imports)}.map((name) => import(name)));
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify({ wall: performance.now() - began, cpu: (user + system) / 1000 }));`;
  return JSON.parse(await run([process.execPath, '--input-type=module', '-e', program], home));
}

export async function coldImport(fixtures: Fixtures): Promise<Figures> {
  const contestants = await availableContestants();
  const server = await fixtures.server();
  const imports = await interleave(contestants, 15, importOnce);
  // What is loaded lazily is paid for here.
  const firstRuns = await interleave(contestants, 3, async (contestant) => {
    const began = performance.now();
    const player = await startPlayer(fixtures, server, contestant);
    const ms = performance.now() - began + (await wallMs(() => player.play('team')));
    player.stop();
    return ms;
  });
  const wall = imports.map((samples) => medianOf(samples, (sample) => sample.wall));
  const ratios = wall.map((ms) => ms / (wall[contestants.indexOf(AI_SDK)] ?? NaN));
  return figureTable(
    contestants.map(({ name }) => name),
    [
      { label: 'Cold import, ms', values: wall, target: firstAmongFrameworks(wall) },
      { label: 'Cold import, × AI SDK', values: ratios, digits: 2 },
      { label: 'Cold import, CPU ms', values: imports.map((samples) => medianOf(samples, ({ cpu }) => cpu)) },
      { label: 'New process to end of first run, ms', values: firstRuns.map(median) },
    ],
  );
}
