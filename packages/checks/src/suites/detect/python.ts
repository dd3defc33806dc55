import { shellQuote } from '@signoff/core/system';
import { isTestFile } from '@signoff/ecosystems';
import type { Machine } from './machine.js';
import type { Tree } from './tree.js';

export const pythonTests = (tree: Tree): string[] =>
  tree.files.filter((file) => file.endsWith('.py') && isTestFile(file));

export function virtualEnvironment(machine: Machine): string | undefined {
  return ['.venv', 'venv', 'env'].find((folder) => machine.installed(`${folder}/pyvenv.cfg`));
}

/** The project's own folders go first on the path, or another installed copy of the package would be the one tested. */
export function importRoots(tree: Tree): string[] {
  const srcLayout = !tree.has('src/__init__.py') && tree.files.some((file) => /^src\/.*\.py$/.test(file));
  return srcLayout ? ['src', '.'] : ['.'];
}

export async function pythonCommand(tree: Tree, machine: Machine): Promise<string> {
  const venv = virtualEnvironment(machine);
  const python = venv ? `${venv}/bin/python` : 'python3';
  const tests = pythonTests(tree);
  if (tree.has('manage.py') && !(await mentions(tree, SETTINGS, /pytest/))) return `${python} manage.py test`;
  const plainUnittest =
    (await mentions(tree, tests, /\bunittest\b/)) && !(await mentions(tree, tests, /\bpytest\b|^def test/m));
  const folder = tests[0]?.includes('/') ? (tests[0].split('/')[0] ?? '.') : '.';
  const found = folder === '.' || tree.has(`${folder}/__init__.py`);
  const unittest = `${python} -m unittest${found ? '' : ` discover -s ${shellQuote(folder)}`}`;
  // pytest ignores load_tests, and so would miss what it adds.
  if (plainUnittest && (await mentions(tree, tests, /^def load_tests\(/m))) return unittest;

  // pytest does not look in test.py or tests.py unless told to.
  const collected = tests.some((file) => /(^|\/)test_[^/]*$|_test\.py$/.test(file));
  const paths = collected ? '' : tests.map((file) => ` ${shellQuote(file)}`).join('');
  if (!venv && (await machine.program('pytest'))) return `pytest${paths}`;
  // -I keeps the project's files off the path, so that none can pose as pytest.
  const useUnittest = plainUnittest && !(await machine.succeeds(`${python} -I -c 'import pytest'`));
  return useUnittest ? unittest : `${python} -m pytest${paths}`;
}

const SETTINGS = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'conftest.py'];

async function mentions(tree: Tree, files: readonly string[], pattern: RegExp): Promise<boolean> {
  for (const file of files.slice(0, 50)) if (pattern.test(await tree.text(file))) return true;
  return false;
}
