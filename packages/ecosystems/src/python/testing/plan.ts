import path from 'node:path';
import { shellQuote } from '@signoff/core/system';
import type { Project } from '../../contracts/project.js';
import type { TestPlan } from '../../contracts/testing.js';
import { mentions } from '../../shared/mentions.js';
import { testFilesIn } from '../../shared/test-files.js';
import { findVirtualEnvironment } from '../environment.js';
import { files } from '../files.js';

const SETTINGS = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'conftest.py'];

export async function plan(project: Project): Promise<TestPlan> {
  // The project's own folders go first, or another installed copy of the package would be the one tested.
  const hasSrcLayout = !project.has('src/__init__.py') && project.files.some((file) => /^src\/.*\.py$/.test(file));
  return { command: await testCommand(project), searchPaths: { PYTHONPATH: hasSrcLayout ? ['src', '.'] : ['.'] } };
}

async function testCommand(project: Project): Promise<string> {
  const venv = findVirtualEnvironment(project.root);
  const python = venv ? `${path.relative(project.root, venv)}/bin/python` : 'python3';
  if (project.has('manage.py') && !(await mentions(project, SETTINGS, /pytest/))) return `${python} manage.py test`;

  const tests = testFilesIn(files, project);
  const usesUnittest = await mentions(project, tests, /\bunittest\b/);
  const onlyUnittest = usesUnittest && !(await mentions(project, tests, /\bpytest\b|^def test/m));
  const unittest = `${python} -m unittest${discoveryArguments(project, tests)}`;
  // pytest ignores load_tests, and so would miss what it adds.
  if (onlyUnittest && (await mentions(project, tests, /^def load_tests\(/m))) return unittest;

  // pytest does not look in test.py or tests.py unless told to.
  const isCollected = tests.some((file) => /(^|\/)test_[^/]*$|_test\.py$/.test(file));
  const paths = isCollected ? '' : tests.map((file) => ` ${shellQuote(file)}`).join('');
  if (!venv && project.hasProgram('pytest')) return `pytest${paths}`;
  // -I keeps the project's files off the path, so that none can pose as pytest.
  if (onlyUnittest && !(await project.succeeds(`${python} -I -c 'import pytest'`))) return unittest;
  return `${python} -m pytest${paths}`;
}

/** unittest does not look in a folder that is no package. */
function discoveryArguments(project: Project, [first = '']: readonly string[]): string {
  const [folder = '', ...rest] = first.split('/');
  return rest.length === 0 || project.has(`${folder}/__init__.py`) ? '' : ` discover -s ${shellQuote(folder)}`;
}
