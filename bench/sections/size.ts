import fs from 'node:fs';
import path from 'node:path';
import { type Contestant, SIGNOFF, availableContestants } from '../harness/contestants.js';
import { type Figures, figureTable, under } from '../harness/report.js';
import { type Fixtures, run } from '../harness/fixtures.js';

const npm = (cwd: string, ...args: string[]): Promise<string> => run(['npm', ...args], cwd, process.env);

/** The packages behind a contestant's imports, in the versions that the other sections ran. */
function packagesOf({ imports, home }: Contestant): string[] {
  const names = new Set(imports.map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)![0]));
  return [...names].map((name) => {
    const manifest = fs.readFileSync(path.join(home, 'node_modules', name, 'package.json'), 'utf8');
    return `${name}@${(JSON.parse(manifest) as { version: string }).version}`;
  });
}

async function tarball(folder: string): Promise<string> {
  await npm('.', 'pack', '--pack-destination', folder);
  return path.join(folder, fs.readdirSync(folder)[0]!);
}

async function installedSize(folder: string, packages: string[]): Promise<{ bytes: number; disk: number }> {
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  const root = path.join(folder, 'node_modules');
  const entries = fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((name) => fs.lstatSync(path.join(root, name)));
  return {
    bytes: entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0),
    disk: entries.reduce((sum, entry) => sum + entry.blocks * 512, 0),
  };
}

export async function size(fixtures: Fixtures): Promise<Figures> {
  const contestants = await availableContestants();
  const packed = await tarball(fixtures.folder());
  const sizes = await Promise.all(
    contestants.map((entry) => installedSize(fixtures.folder(), entry === SIGNOFF ? [packed] : packagesOf(entry))),
  );
  const [bytes, disk] = [sizes.map(({ bytes }) => bytes / 1e6), sizes.map(({ disk }) => disk / 1e6)];
  return figureTable(
    contestants.map(({ name }) => name),
    [
      { label: 'Installed files, MB', values: bytes, digits: 1, target: under(100, bytes.at(-1)!) },
      { label: 'Disk blocks that they take, MB', values: disk, digits: 1 },
    ],
  );
}
