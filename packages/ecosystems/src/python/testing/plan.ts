import path from 'node:path';
import { isInside, shellQuote } from '@signoff/core/system';
import type { Project } from '../../contracts/project.js';
import type { TestPlan } from '../../contracts/testing.js';
import { mentions } from '../../shared/mentions.js';
import { testFilesIn } from '../../shared/test-files.js';
import { files } from '../files.js';
import { findVirtualEnvironment } from '../virtual-environment.js';
import { declaredTests, type Programs } from './declared.js';

const SETTINGS = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'conftest.py', 'tests/conftest.py'];
const DJANGO_SCRIPTS = ['runtests.py', 'run_tests.py', 'tests/runtests.py'];
const DJANGO_TEST_SETTINGS =
  /^(\w+\/){0,2}(tests?|testapp|test_?project)\/(\w+\/)?(test_)?settings\.py$|^(\w+\/)?test_settings\.py$/;

export async function plan(project: Project): Promise<TestPlan> {
  const environment = findVirtualEnvironment(project.root);
  const programs = programsOf(project, environment);
  const declared = await declaredTests(project, programs, environment);
  const command =
    declared?.command ?? (await djangoCommand(project, programs)) ?? (await bareCommand(project, programs));

  // The project's own folders go first, or another installed copy of the package would be the one tested.
  const hasSrcLayout = !project.has('src/__init__.py') && project.files.some((file) => /^src\/.*\.py$/.test(file));
  const folders = [...(hasSrcLayout ? ['src', '.'] : ['.']), ...(declared?.importFolders ?? [])];
  return { command, searchPaths: { PYTHONPATH: [...new Set(folders)] } };
}

function programsOf(project: Project, environment: string | undefined): Programs {
  if (!environment) return { python: 'python3', pytest: project.hasProgram('pytest') ? 'pytest' : 'python3 -m pytest' };
  const folder = isInside(project.root, environment) ? path.relative(project.root, environment) : environment;
  const python = shellQuote(`${folder}/bin/python`);
  return { python, pytest: `${python} -m pytest` };
}

/** A site has a manage.py. An app has a script, or only settings for its tests. */
async function djangoCommand(project: Project, { python }: Programs): Promise<string | undefined> {
  if (await mentions(project, SETTINGS, /pytest/)) return undefined;
  if (project.has('manage.py')) return `${python} manage.py test`;
  for (const script of DJANGO_SCRIPTS) {
    if (/django/i.test(await project.text(script))) return `${python} ${script}`;
  }
  for (const file of project.files.filter((name) => DJANGO_TEST_SETTINGS.test(name))) {
    if (!(await project.text(file)).includes('INSTALLED_APPS')) continue;
    return `${python} -m django test --settings=${file.replace(/^src\/|\.py$/g, '').replaceAll('/', '.')}`;
  }
  return undefined;
}

async function bareCommand(project: Project, { python, pytest }: Programs): Promise<string> {
  const tests = testFilesIn(files, project);
  const usesUnittest = await mentions(project, tests, /\bunittest\b/);
  const onlyUnittest = usesUnittest && !(await mentions(project, tests, /\bpytest\b|^def test/m));
  const unittest = `${python} -m unittest${discoveryArguments(project, tests)}`;
  // pytest ignores load_tests, and so would miss what it adds.
  if (onlyUnittest && (await mentions(project, tests, /^def load_tests\(/m))) return unittest;
  // -I keeps the project's files off the path, so that none can pose as pytest.
  if (onlyUnittest && pytest !== 'pytest' && !(await project.succeeds(`${python} -I -c 'import pytest'`))) {
    return unittest;
  }

  // pytest does not look in test.py or tests.py unless told to.
  const isCollected = tests.some((file) => /(^|\/)test_[^/]*$|_test\.py$/.test(file));
  return [pytest, ...(isCollected ? [] : tests.map(shellQuote))].join(' ');
}

/** unittest does not look in a folder that is no package. */
function discoveryArguments(project: Project, [first = '']: readonly string[]): string {
  const [folder = '', ...rest] = first.split('/');
  return rest.length === 0 || project.has(`${folder}/__init__.py`) ? '' : ` discover -s ${shellQuote(folder)}`;
}
