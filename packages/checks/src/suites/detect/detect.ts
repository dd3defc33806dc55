import { nodeCommand } from './fallback.js';
import { javascriptTests, scriptCommand } from './javascript.js';
import type { Machine } from './machine.js';
import { importRoots, pythonCommand, pythonTests, virtualEnvironment } from './python.js';
import type { Tree } from './tree.js';

export type Language = 'python' | 'javascript' | 'typescript';

export interface Detected {
  command: string;
  /** Folders that go on PYTHONPATH. */
  importRoots?: string[];
  /** The project's other languages, whose tests the command does not run. */
  leftOut?: string[];
}

interface Candidate {
  language: string;
  /** How many test files it has. A test script alone counts as half of one. */
  tests: number;
  ready(): boolean | Promise<boolean>;
  detect(): Detected | Promise<Detected>;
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

  const count = (pattern: RegExp): number => tree.files.filter((file) => pattern.test(file)).length;
  const candidates: Candidate[] = [
    {
      language: 'JavaScript',
      tests: script ? javascriptTests(tree).length + 0.5 : 0,
      ready: async () => machine.installed('node_modules') || !/ependencies"/.test(await tree.text('package.json')),
      detect: () => ({ command: script ?? '' }),
    },
    {
      language: 'Python',
      tests: pythonTests(tree).length,
      ready: () => machine.installed(`${virtualEnvironment(machine) ?? '.venv'}/bin/pytest`),
      detect: python,
    },
    {
      language: 'Go',
      tests: tree.has('go.mod') ? count(/_test\.go$/) : 0,
      ready: () => machine.program('go'),
      detect: () => ({ command: 'go test ./...' }),
    },
    {
      language: 'Rust',
      tests: tree.has('Cargo.toml') ? count(/\.rs$/) : 0,
      ready: () => machine.installed('target'),
      detect: () => ({ command: 'cargo test --workspace' }),
    },
  ];
  const [main, ...others] = candidates.filter(({ tests }) => tests > 0).toSorted((a, b) => b.tests - a.tests);
  if (main) return combine(main, others);
  for (const file of javascriptTests(tree).slice(0, 20)) {
    if ((await tree.text(file)).includes('node:test'))
      return { command: await nodeCommand('javascript', tree, machine) };
  }
  return undefined;
}

/** The language with the most test files always runs. Another runs too if it has tests and is set up on this machine. */
async function combine(main: Candidate, others: readonly Candidate[]): Promise<Detected> {
  const suites = [await main.detect()];
  const leftOut: string[] = [];
  // A project in one language often keeps a package.json, with no test file, for its tooling.
  for (const other of others.filter(({ tests }) => tests >= 1)) {
    if (await other.ready()) suites.push(await other.detect());
    else leftOut.push(other.language);
  }
  const commands = suites.map(({ command }) => command);
  // With `&&`, a failure in the first suite would hide the second from the baseline.
  const all = `failed=0; ${commands.map((command) => `${command} || failed=1; `).join('')}exit $failed`;
  return {
    command: commands.length > 1 ? all : commands[0]!,
    importRoots: suites.flatMap((suite) => suite.importRoots ?? []),
    leftOut,
  };
}
