import fs from 'node:fs';
import path from 'node:path';
import { type Files, writeFiles } from '../eval/tasks/task.js';
import { run } from './fixtures.js';

export const DEPENDENCY_FILES = 20_000;

/** Source files of about 1 KB, each unlike the others, 25 to a folder. */
export function sourceFiles(top: string, count: number): Files {
  const entries = Array.from({ length: count }, (_, index) => [
    `${top}/part${Math.floor(index / 1000)}/unit${Math.floor(index / 25) % 40}/file${index % 25}.js`,
    `exports.value${index} = (input) => input * ${index} + ${index % 97};\n`.repeat(20),
  ]);
  return Object.fromEntries(entries) as Files;
}

/** Commits `files` to a new repository, which then gets an ignored node_modules if asked. */
export async function makeRepository(root: string, files: Files, withDependencies = false): Promise<string> {
  const all = { ...files, '.gitignore': 'node_modules/\n' };
  writeFiles(root, all);
  // Git reads a file again at every status if it is as new as the index, which no lived-in repository suffers.
  const past = Date.now() / 1000 - 3600;
  for (const name of Object.keys(all)) fs.utimesSync(path.join(root, name), past, past);
  const settings = ['user.name=bench', 'user.email=bench@example.com', 'gc.auto=0', 'commit.gpgsign=false'];
  // A threshold of one byte sends every file into one pack, as in a clone.
  const git = ['git', ...[...settings, 'core.bigFileThreshold=1'].flatMap((setting) => ['-c', setting])];
  for (const command of ['init -q', 'add -A', 'commit -q -m start']) await run([...git, ...command.split(' ')], root);
  if (withDependencies) writeFiles(root, sourceFiles('node_modules', DEPENDENCY_FILES));
  return root;
}
