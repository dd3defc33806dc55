import { nodeCommand } from './fallback.js';
import { javascriptTests, scriptCommand } from './javascript.js';
import type { Machine } from './machine.js';
import { importRoots, pythonCommand, pythonTests } from './python.js';
import type { Tree } from './tree.js';

export type Language = 'python' | 'javascript' | 'typescript';

export interface Detected {
  command: string;
  /** Folders that go on PYTHONPATH. */
  importRoots?: string[];
}

/** The project's own test command. With `fallback`, the one for that language, whether or not it has tests yet. */
export async function detectCommand(tree: Tree, machine: Machine, fallback?: Language): Promise<Detected | undefined> {
  const python = async (): Promise<Detected> => ({
    command: await pythonCommand(tree, machine),
    importRoots: importRoots(tree),
  });
  if (fallback === 'python') return python();
  const script = await scriptCommand('test', tree, machine);
  if (fallback) return { command: script ?? (await nodeCommand(fallback, tree, machine)) };

  // A project in one language often keeps a package.json for its tooling, so the most test files win.
  const count = (pattern: RegExp): number => tree.files.filter((file) => pattern.test(file)).length;
  const candidates: [tests: number, detect: () => Detected | Promise<Detected>][] = [
    [script ? javascriptTests(tree).length + 0.5 : 0, () => ({ command: script ?? '' })],
    [pythonTests(tree).length, python],
    [tree.has('go.mod') ? count(/_test\.go$/) : 0, () => ({ command: 'go test ./...' })],
    [tree.has('Cargo.toml') ? count(/\.rs$/) : 0, () => ({ command: 'cargo test --workspace' })],
  ];
  const [best] = candidates.filter(([tests]) => tests > 0).toSorted(([a], [b]) => b - a);
  if (best) return best[1]();
  for (const file of javascriptTests(tree).slice(0, 20)) {
    if ((await tree.text(file)).includes('node:test'))
      return { command: await nodeCommand('javascript', tree, machine) };
  }
  return undefined;
}
