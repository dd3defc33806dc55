import { isTestFile } from '@signoff/ecosystems';
import type { Machine } from './machine.js';
import { members, parseManifest, type Manifest } from './scripts.js';
import type { Tree } from './tree.js';

const hasTests = ({ scripts }: Manifest): boolean =>
  Boolean(scripts.test) && !/no test specified/.test(scripts.test ?? '');

export async function packageManager(tree: Tree, machine: Machine): Promise<string> {
  const named = parseManifest(await tree.text('package.json')).packageManager?.split('@')[0];
  const locked =
    tree.has('pnpm-lock.yaml') || tree.has('pnpm-workspace.yaml') ? 'pnpm' : tree.has('yarn.lock') && 'yarn';
  const wanted = named === 'pnpm' || named === 'yarn' ? named : locked;
  // npm runs any single package's scripts. It does not know pnpm's workspaces.
  return wanted && ((await machine.program(wanted)) || tree.has('pnpm-workspace.yaml')) ? wanted : 'npm';
}

/** The command that runs `script` in the root package, or else in each member of the workspace that has it. */
export async function scriptCommand(
  script: 'test' | 'build',
  tree: Tree,
  machine: Machine,
): Promise<string | undefined> {
  const has = async (file: string): Promise<boolean> => {
    const manifest = parseManifest(await tree.text(file));
    return script === 'test' ? hasTests(manifest) : script in manifest.scripts;
  };
  const verb = script === 'test' ? script : `run ${script}`;
  if (await has('package.json')) return `${await packageManager(tree, machine)} ${verb}`;
  for (const file of await members(tree)) {
    if (!(await has(file))) continue;
    if ((await packageManager(tree, machine)) !== 'pnpm') return `npm ${verb} --workspaces --if-present`;
    return `pnpm -r ${script === 'test' ? '--no-bail ' : ''}${verb}`;
  }
  return undefined;
}

export const javascriptTests = (tree: Tree): string[] =>
  tree.files.filter((file) => /\.[cm]?[jt]sx?$/.test(file) && isTestFile(file));
