import { createHash } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  detectSuites,
  isTestFile,
  isTestSupport,
  projectEnvironment,
  stepsOf,
  watchingStep,
  type Project,
} from '@signoff/ecosystems';
import { folder } from '../../../test/support/folder.js';

type Files = Record<string, string>;

/** `installed` is on disk and in no revision. Every program is there, and every probe succeeds. */
function projectWith(files: Files, installed: Files = {}): Project {
  const disk = folder({ ...files, ...installed });
  const at = (prefix: string): Project => ({
    root: disk.at(prefix).replace(/\/$/, ''),
    files: Object.keys(files).flatMap((file) => (file.startsWith(prefix) ? [file.slice(prefix.length)] : [])),
    has: (file) => prefix + file in files,
    text: async (file) => files[prefix + file] ?? '',
    installed: (file) => disk.has(prefix + file),
    succeeds: async () => true,
    hasProgram: () => true,
    hasNetwork: false,
    inFolder: (inner) => at(`${prefix}${inner}/`),
  });
  return at('');
}

async function commandOf(files: Files, installed?: Files) {
  const { suites } = await detectSuites(projectWith(files, installed));
  return suites.map(({ folder, command }) => (folder === '.' ? command : `${folder}: ${command}`)).join('; ');
}

beforeEach(() => {
  for (const name of ['VIRTUAL_ENV', 'CONDA_PREFIX', 'UV_PROJECT_ENVIRONMENT']) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

const PYTHON = { 'tests/test_a.py': '' };
const JAVA = { 'src/test/java/ATest.java': '' };
const TOX_TABLE = '[tool.tox.env_run_base]\ncommands = [["pytest", "-x", {replace = "posargs", default = ["tests"]}]]';

test.for<[string, Files, string, Files?]>([
  [
    "tox's command",
    { ...PYTHON, 'tox.ini': '[testenv]\ncommands =\n  flake8\n  pytest --doctest-modules --cov a {posargs}' },
    'pytest --doctest-modules',
  ],
  [
    "tox's variables",
    { ...PYTHON, 'tox.ini': '[testenv]\nsetenv = MODE=a\ncommands = coverage run -m unittest' },
    'export MODE=a && python3 -m unittest',
  ],
  ["tox's table", { ...PYTHON, 'pyproject.toml': TOX_TABLE }, 'pytest -x tests'],
  [
    "the tests in a Makefile's target",
    { ...PYTHON, Makefile: 'ARGS = src tests\ntest: lint\n\tpytest $(ARGS)\nlint:\n\truff .' },
    'pytest src tests',
  ],
  [
    'a Makefile that runs a script too',
    { ...PYTHON, 'cli.sh': '', Makefile: 'test:\n\tpytest\n\tsh cli.sh' },
    'make test',
  ],
  [
    'a Makefile whose script starts the runner',
    { ...PYTHON, 'bin/check': 'pytest --doctest-modules', Makefile: 'check:\n\t./bin/check' },
    'make check',
  ],
  ['a Makefile that exports a variable', { ...PYTHON, Makefile: 'export MODE = a\ntest:\n\tpytest' }, 'make test'],
  [
    'the runner alone where the Makefile would install',
    { ...PYTHON, Makefile: 'export MODE = a\ntest:\n\tpip install .\n\tpytest -x' },
    'pytest -x',
  ],
  [
    'a Makefile that sets the import path',
    { ...PYTHON, Makefile: 'test:\n\tPYTHONPATH=lib pytest' },
    'PYTHONPATH=$PYTHONPATH:lib pytest',
  ],
  ['a Django site', { 'manage.py': '', 'app/tests.py': '' }, 'python3 manage.py test'],
  [
    'a Django app',
    { ...PYTHON, 'tests/settings.py': 'INSTALLED_APPS = []' },
    'python3 -m django test --settings=tests.settings',
  ],
  ['a Makefile alone', { Makefile: 'check:\n\t./run' }, 'make check'],
  [
    "Go's build tags",
    { 'go.mod': '', 'a_test.go': '', Makefile: 'test:\n\tgo test -race -tags slow ./...' },
    'go test -race -tags slow ./...',
  ],
  [
    'each Go module',
    { 'go.mod': '', 'a_test.go': '', 'b/go.mod': '', 'b/b_test.go': '' },
    'go test ./...; b: go test ./...',
  ],
  ['a project in a folder', { 'api/pyproject.toml': '', 'api/test_a.py': '' }, 'api: pytest'],
  ['Maven', { ...JAVA, 'pom.xml': '' }, 'mvn --batch-mode --offline test'],
  [
    'the build tool in use',
    { ...JAVA, 'pom.xml': '', 'build.gradle': '' },
    'gradle --continue --offline test',
    { '.gradle/a': '' },
  ],
  ['RSpec in a bundle', { 'spec/a_spec.rb': '', 'Gemfile.lock': '' }, 'bundle exec rspec'],
  ["minitest's specs", { 'spec/a_spec.rb': "require 'minitest/autorun'", Rakefile: 'Rake::TestTask.new' }, 'rake test'],
  [
    "Composer's script",
    { 'tests/ATest.php': '', 'composer.json': '{"scripts":{"test":"phpunit"}}' },
    'composer --no-interaction test',
    { 'vendor/bin/phpunit': '' },
  ],
])('the command comes from %s', async ([, files, command, installed]) => {
  expect(await commandOf(files, installed)).toBe(command);
});

test('a wrapper is used once it has downloaded its tool', async () => {
  const settings = String.raw`distributionUrl=https\://example.com/gradle-8.5-bin.zip`;
  const files = { ...JAVA, 'build.gradle': '', gradlew: '', 'gradle/wrapper/gradle-wrapper.properties': settings };
  const home = folder();
  vi.stubEnv('GRADLE_USER_HOME', home.root);
  expect(await commandOf(files)).toMatch(/^gradle /);
  home.put('wrapper/dists/gradle-8.5-bin/a', '');
  expect(await commandOf(files)).toMatch(/^\.\/gradlew /);
});

test("CMake gets the user's options and downloads, but no build type that could turn assert off", async () => {
  const files = {
    'CMakeLists.txt': 'option(ZIP "" OFF)\noption(SAME "" ON)\noption(A_BUILD_TESTS "" OFF)\nenable_testing()',
  };
  const cache = 'ZIP:BOOL=ON\nSAME:BOOL=ON\nCMAKE_BUILD_TYPE:STRING=Release\n';
  const command = await commandOf(files, { 'build/CMakeCache.txt': cache, 'build/_deps/fmt-src/a': '' });
  expect(command).toContain(
    '"$out" -DZIP=ON -DA_BUILD_TESTS=ON -DFETCHCONTENT_SOURCE_DIR_FMT="$PWD"/build/_deps/fmt-src ',
  );
});

describe("Python's environment", () => {
  const environmentOf = (root: string) => Object.values(projectEnvironment(root).variables)[0];

  test.for(['.venv', 'venv', 'env', '.tox/py312'])('is found in %s', (name) => {
    const project = folder({ '.tox/lint/pyvenv.cfg': '', [`${name}/pyvenv.cfg`]: '' });
    expect(environmentOf(project.root)).toBe(project.at(name));
  });

  test("is the active one, unless that is conda's base", () => {
    const [project, active] = [folder({ '.venv/pyvenv.cfg': '' }), folder({ 'conda-meta/a': '', 'bin/python': '' })];
    vi.stubEnv('CONDA_PREFIX', active.root);
    vi.stubEnv('CONDA_DEFAULT_ENV', 'work');
    expect(environmentOf(project.root)).toBe(active.root);
    vi.stubEnv('CONDA_DEFAULT_ENV', 'base');
    expect(environmentOf(project.root)).toBe(project.at('.venv'));
  });

  test("is Poetry's, outside the project", () => {
    const project = folder({ 'pyproject.toml': '' });
    const name = `calc-${createHash('sha256').update(project.root).digest('base64url').slice(0, 8)}-py3.12`;
    const cache = folder({
      [`virtualenvs/${name}/pyvenv.cfg`]: '',
      'virtualenvs/other-12345678-py3.12/pyvenv.cfg': '',
    });
    vi.stubEnv('POETRY_CACHE_DIR', cache.root);
    expect(environmentOf(project.root)).toBe(cache.at(`virtualenvs/${name}`));
  });
});

test.for<[string, boolean]>([
  ['jest --watchAll', false],
  ['node --test --watch', false],
  ['nodemon --exec mocha', true],
  ['karma start --watch', true],
  ['./gradlew test --continuous', true],
])('`%s` is refused as a watch mode: %s', async ([script, isRefused]) => {
  const project = projectWith({ 'package.json': JSON.stringify({ scripts: { test: script } }) });
  const step = await watchingStep(await stepsOf('npm test', project), project);
  expect(step?.words.join(' ')).toBe(isRefused ? script : undefined);
});

test.for([
  ['src/main/java/a/TypeSpec.java', 'source'],
  ['src/main/java/a/spec/Rule.java', 'source'],
  ['src/main/window.test.ts', 'tests'],
  ['src/integrationTest/java/Helper.java', 'support'],
  ['lib/rack/test/session.rb', 'source'],
  ['spec/spec_helper.rb', 'support'],
])('%s counts as %s', ([path = '', role]) => {
  expect(isTestFile(path) ? 'tests' : isTestSupport(path) ? 'support' : 'source').toBe(role);
});
