import { setTimeout as sleep } from 'node:timers/promises';
import type { RepositoryApi } from '../contestants/repository.js';
import { interleave, medianOf } from '../harness/measure.js';
import { type Figures, type Row, atMost, figureTable } from '../harness/report.js';
import { makeRepository, sourceFiles } from '../harness/repositories.js';
import { type Fixtures, ownProgram } from '../harness/fixtures.js';

type Reading = Awaited<ReturnType<RepositoryApi['measure']>>;

/** Git and Signoff both distrust the times of files that have only just been written. */
const SETTLE_MS = 3000;

export async function repository(fixtures: Fixtures): Promise<Figures> {
  const roots = [
    await makeRepository(fixtures.folder(), sourceFiles('src', 5000), true),
    await makeRepository(fixtures.folder(), sourceFiles('src', 5000)),
    await makeRepository(fixtures.folder(), sourceFiles('src', 50_000)),
  ];
  await sleep(SETTLE_MS);
  const readings = await interleave(roots, 5, (root) => {
    const child = fixtures.start<RepositoryApi>(ownProgram('contestants/repository'));
    const probe = { root, file: 'src/part2/unit7/file3.js', needle: 'needle_in_the_haystack' };
    return child.call('measure', probe).finally(() => child.stop());
  });

  const of = (figure: keyof Reading): number[] => readings.map((samples) => medianOf(samples, (one) => one[figure]));
  const ratio = (label: string, figure: keyof Reading, base: keyof Reading, limit: number): Row => {
    const values = of(figure).map((value, index) => value / of(base)[index]!);
    return { label, values, digits: 2, target: atMost(limit, values[2]!, ' at 50,000') };
  };
  const againstPlain = (label: string, figure: keyof Reading, column: 0 | 2, limit: number): Row => {
    const value = of(figure)[column]! / of(figure)[1]!;
    return { label, values: [NaN, NaN, NaN].with(column, value), digits: 2, target: atMost(limit, value) };
  };
  return figureTable(
    ['5,000 and node_modules', '5,000 files', '50,000 files'],
    [
      { label: '`git status`, ms', values: of('status') },
      { label: 'First snapshot, ms', values: of('first') },
      { label: 'Snapshot after one edit, ms', values: of('edit') },
      { label: 'ripgrep alone, ms', values: of('ripgrep') },
      { label: 'Search, ms', values: of('searching') },
      { label: 'Memory added, MB', values: of('memory') },
      ratio('First snapshot, × `git status`', 'first', 'status', 10),
      ratio('Snapshot after one edit, × `git status`', 'edit', 'status', 2),
      ratio('Search, × ripgrep', 'searching', 'ripgrep', 1.5),
      againstPlain('Growth of the first snapshot, ×', 'first', 2, 10),
      againstPlain('Growth of a later snapshot, ×', 'edit', 2, 10),
      againstPlain('Growth of a search, ×', 'searching', 2, 10),
      againstPlain('Growth of memory, ×', 'memory', 2, 10),
      againstPlain('Cost of node_modules, first snapshot, ×', 'first', 0, 1.2),
      againstPlain('Cost of node_modules, later snapshot, ×', 'edit', 0, 1.2),
      againstPlain('Cost of node_modules, search, ×', 'searching', 0, 1.2),
    ],
  );
}
