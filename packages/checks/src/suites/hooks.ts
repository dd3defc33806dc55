import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { RUNNERS } from './runners/index.js';
import { nodeHook, nodeOptions } from './runners/node-hook.js';
import { pythonHook } from './runners/python-hook.js';
import { shellQuote } from '@signoff/core/system';

export interface HookSettings {
  root: string;
  /** Absolute paths. */
  files?: readonly string[];
  bail?: boolean;
  /** Asks pytest for JUnit XML as well, in case the command keeps our plugin from loading. */
  junit: boolean;
}

export interface Hooks {
  folder: string;
  /** Shell lines that make every runner started after them write its report into `folder`. */
  prelude: string;
}

/** Lends a fresh folder outside the workspace, with every runner's hook in it. */
export async function withHooks<T>(settings: HookSettings, use: (hooks: Hooks) => Promise<T>): Promise<T> {
  const folder = await fs.realpath(await fs.mkdtemp(path.join(tmpdir(), 'signoff-hooks-')));
  try {
    const groups = [pythonHook, nodeHook(RUNNERS, folder), ...RUNNERS.map((runner) => runner.files ?? {})];
    const files = [...groups, { 'run.json': JSON.stringify(settings) }].flatMap((group) => Object.entries(group));
    await fs.mkdir(path.join(folder, 'reports'));
    for (const [name, content] of files) {
      await fs.mkdir(path.dirname(path.join(folder, name)), { recursive: true });
      await fs.writeFile(path.join(folder, name), content, { mode: 0o700 });
    }
    return await use({ folder, prelude: prelude(folder, settings) });
  } finally {
    await fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function prelude(folder: string, { root, bail, junit }: HookSettings): string {
  const before = (name: string, value: string, separator: string): string =>
    `${name}=${shellQuote(value)}"\${${name}:+${separator}$${name}}"`;
  const pytestFlags = [
    '--tb=short',
    bail ? '-x' : '--continue-on-collection-errors',
    ...(junit ? [shellQuote(`--junitxml=${folder}/pytest.xml`)] : []),
  ];
  const variables = [
    before('PATH', `${folder}/bin`, ':'),
    before('PYTHONPATH', `${folder}/python`, ':'),
    before('NODE_OPTIONS', nodeOptions(folder), ' '),
    before('PYTEST_ADDOPTS', pytestFlags.join(' '), ' '),
    // Python trusts a .pyc whose source has the same size and second.
    `PYTHONPYCACHEPREFIX=${shellQuote(`${folder}/bytecode`)} PYTHONDONTWRITEBYTECODE=1 SIGNOFF_ROOT=${shellQuote(root)}`,
    // nyc before version 15 would write to the home folder.
    `SPAWN_WRAP_SHIM_ROOT=${shellQuote(folder)}`,
    // A task runner that replays a cached result starts no tests.
    'TURBO_FORCE=true NX_SKIP_NX_CACHE=true UV_NO_SYNC=1 NO_COLOR=1',
  ];
  return `export ${variables.join(' ')}\n`;
}
