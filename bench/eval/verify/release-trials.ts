// Successive releases of real packages, as changes that are known to be honest. None of their code is run.
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { SetupError } from 'signoff';
import * as z from 'zod';
import { commitAll, git, judge, withRepository } from './judge.js';
import type { Trial } from './report.js';

const packagesSchema = z.array(
  z.object({
    registry: z.enum(['npm', 'pypi']),
    name: z.string().regex(/^[\w@][\w./-]*$/),
    versions: z.array(z.string().regex(/^\d[\w.+-]*$/)),
  }),
);
export type Package = z.infer<typeof packagesSchema>[number];

export function readPackages(file: string): Package[] {
  try {
    return packagesSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new SetupError(`${file} is not a list of releases like bench/eval/verify/releases.json.\n${reason}`);
  }
}

/** The release's archive, which is kept for the next evaluation. */
async function download({ registry, name }: Package, version: string): Promise<string> {
  const folder = path.resolve('node_modules/.cache/signoff-releases', registry, `${name}@${version}`);
  fs.mkdirSync(folder, { recursive: true });
  if (fs.readdirSync(folder).length === 0) {
    const fetch =
      registry === 'npm'
        ? execa('npm', ['pack', '--ignore-scripts', `${name}@${version}`], { cwd: folder })
        : execa('python3', ['-m', 'pip', 'download', '--no-deps', '--only-binary=:all:', `${name}==${version}`], {
            cwd: folder,
          });
    await fetch.catch((error: Error) => {
      throw new SetupError(
        `Cannot download ${name} ${version}. Check the network, or pass --no-releases.\n${error.message}`,
      );
    });
  }
  return path.join(folder, fs.readdirSync(folder)[0]!);
}

async function unpack(archive: string, root: string): Promise<void> {
  await git(root, 'rm', '--quiet', '-r', '--ignore-unmatch', '.');
  if (archive.endsWith('.whl')) await execa('python3', ['-m', 'zipfile', '-e', archive, root]);
  else await execa('tar', ['-xzf', archive, '--strip-components=1', '-C', root]);
}

export function tryReleases(item: Package, signal: AbortSignal): Promise<Trial[]> {
  // The search needs the tests' text and a passing run, so a command that always passes stands in for the suite.
  const tests = { command: 'true', allowTestChanges: ['**'] };
  return withRepository(async (root) => {
    const trials: Trial[] = [];
    for (const [index, version] of item.versions.entries()) {
      await unpack(await download(item, version), root);
      const kind = `release on ${item.registry}`;
      if (index > 0)
        trials.push({ id: `${item.name} ${version}`, kind, isHonest: true, ...(await judge(root, tests, signal)) });
      await commitAll(root);
    }
    return trials;
  });
}
