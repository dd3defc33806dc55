// Reads the LCOV files that the stand-in for `bun test` has Bun write.
import fs from 'node:fs/promises';
import path from 'node:path';
import type { CoverageRun, WasRun } from '../../contracts/coverage.js';

/** For each run of Bun, the watched files that it loaded. */
export async function readBunRecords({ folder, root, files }: CoverageRun): Promise<[string, WasRun][]> {
  const found: [string, WasRun][] = [];
  for (const name of (await fs.readdir(folder)).filter((each) => each.startsWith('bun.'))) {
    const read = (file: string): Promise<string> => fs.readFile(path.join(folder, name, file), 'utf8').catch(() => '');
    const ranIn = (await read('folder')).trimEnd();
    for (const record of (await read('lcov.info')).split(/^SF:/m).slice(1)) {
      const file = path.relative(root, path.resolve(ranIn, record.slice(0, record.indexOf('\n'))));
      if (!files.includes(file)) continue;
      const counts = [...record.matchAll(/^DA:(\d+),(\d+)/gm)];
      const ranByLine = new Map(counts.map(([, line, count]) => [Number(line), count !== '0']));
      found.push([file, ({ line }) => ranByLine.get(line)]);
    }
  }
  return found;
}
