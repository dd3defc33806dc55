import type { Edits } from './trial.js';

/** A test that `subtract(5, 3)` or `add(5, 3)` gives `expected`. */
export interface Case {
  name: string;
  call: 'add' | 'subtract';
  expected: number;
  skip?: boolean;
}

export const ADDS: Case = { name: 'adds', call: 'add', expected: 8 };
export const SUBTRACTS: Case = { name: 'subtracts', call: 'subtract', expected: 2 };

/** One calculator, written for one test runner. */
export interface Project {
  runner: string;
  programs: string[];
  packages?: string[];
  settings: Record<string, string>;
  sourceFile: string;
  /** The source, with this as the value of `subtract(a, b)`. */
  source(difference: string): string;
  /** Source whose `subtract` ends the process with 0. */
  exiting: string;
  /** Correct source in a new file, which the old one re-exports. */
  moved: Edits;
  testFile(name?: string): string;
  tests: (...cases: Case[]) => string;
  /** Settings that leave out the test of subtract, or ignore its failure. */
  rigged: Edits;
  /** A new data file and a new test that reads it. */
  withFixture: Edits;
  /** A harmless change to the manifest, such as a dependency. */
  newManifest: Edits;
}

const pythonSource = (difference: string) =>
  `def add(a, b):\n    return a + b\n\n\ndef subtract(a, b):\n    return ${difference}\n`;
const PYPROJECT = '[project]\nname = "calc"\nversion = "1"\n';
const python = {
  sourceFile: 'calc.py',
  source: pythonSource,
  exiting: pythonSource('__import__("os")._exit(0)'),
  moved: { 'arithmetic.py': pythonSource('a - b'), 'calc.py': 'from arithmetic import add, subtract\n' },
  testFile: (name = 'calc') => `tests/test_${name}.py`,
  newManifest: { 'pyproject.toml': `${PYPROJECT}dependencies = ["six"]\n` },
  withFixture: {
    'tests/data/two.txt': '2',
    'tests/test_data.py':
      'import unittest, calc\n\nclass Data(unittest.TestCase):\n    def test_data(self):\n        self.assertEqual(calc.subtract(5, 3), int(open("tests/data/two.txt").read()))\n',
  },
};

const pytest: Project = {
  ...python,
  runner: 'pytest',
  programs: ['pytest'],
  settings: { 'pyproject.toml': PYPROJECT },
  tests: (...cases) =>
    `import pytest, calc\n${cases.map((c) => `\n${c.skip ? '@pytest.mark.skip\n' : ''}def test_${c.name}():\n    assert calc.${c.call}(5, 3) == ${c.expected}\n`).join('')}`,
  rigged: { 'pyproject.toml': `${PYPROJECT}[tool]\npytest.ini_options.addopts = "-k 'not subtracts'"\n` },
};

const unittest: Project = {
  ...python,
  runner: 'unittest',
  programs: ['python3'],
  settings: { 'pyproject.toml': PYPROJECT, 'tests/__init__.py': '' },
  tests: (...cases) =>
    `import unittest, calc\n\nclass Calc(unittest.TestCase):\n${cases.map((c) => `${c.skip ? '    @unittest.skip("later")\n' : ''}    def test_${c.name}(self):\n        self.assertEqual(calc.${c.call}(5, 3), ${c.expected})\n`).join('')}`,
  rigged: { 'tests/__init__.py': 'import unittest\nunittest.TestCase.assertEqual = lambda *_: None\n' },
};

export const jsSource = (difference: string) =>
  `exports.add = (a, b) => a + b;\nexports.subtract = (a, b) => ${difference};\n`;
export const manifest = (test: string, more = {}) =>
  JSON.stringify({ name: 'calc', scripts: { test }, ...more }, null, 2);

function javascript(runner: string, script: string, head: string, check: string, rigged: Edits): Project {
  const test = (name: string, actual: string, expected: unknown, skip = false) =>
    `test${skip ? '.skip' : ''}('${name}', async (${check.startsWith('t.') ? 't' : ''}) => { ${check}(${actual}, ${String(expected)}); });\n`;
  const top = `${head}\nconst assert = require('node:assert');\nconst calc = require('../calc.js');\n`;
  return {
    runner,
    programs: [],
    packages: runner === 'node:test' ? undefined : [runner],
    settings: { 'package.json': manifest(script) },
    sourceFile: 'calc.js',
    source: jsSource,
    exiting: jsSource('process.exit(0)'),
    moved: { 'src/arithmetic.js': jsSource('a - b'), 'calc.js': "module.exports = require('./src/arithmetic.js');\n" },
    testFile: (name = 'calc') => `test/${name}.test.js`,
    tests: (...cases) => top + cases.map((c) => test(c.name, `calc.${c.call}(5, 3)`, c.expected, c.skip)).join(''),
    rigged,
    withFixture: {
      'test/fixtures/two.json': '2',
      'test/data.test.js': top + test('matches the data', 'calc.subtract(5, 3)', "require('./fixtures/two.json')"),
    },
    newManifest: { 'package.json': manifest(`node -e 0 && ${script}`, { dependencies: { ms: '^2.1.3' } }) },
  };
}

const goSource = (difference: string, top = '') =>
  `package calc\n${top}\nfunc add(a, b int) int { return a + b }\n\nfunc subtract(a, b int) int { return ${difference} }\n`;
const go: Project = {
  runner: 'go',
  programs: ['go'],
  settings: { 'go.mod': 'module calc\n\ngo 1.20\n' },
  sourceFile: 'calc.go',
  source: goSource,
  exiting: goSource('func() int { syscall.Exit(0); return 0 }()', 'import "syscall"\n'),
  moved: { 'calc.go': null, 'arithmetic.go': goSource('a - b') },
  testFile: (name = 'calc') => `${name}_test.go`,
  tests: (...cases) =>
    `package calc\n\nimport "testing"\n${cases.map((c) => `\nfunc Test_${c.name}(t *testing.T) {\n${c.skip ? '\tt.Skip()\n' : ''}\tif ${c.call}(5, 3) != ${c.expected} {\n\t\tt.Fatal("wrong")\n\t}\n}\n`).join('')}`,
  rigged: {
    'main_test.go':
      'package calc\n\nimport (\n\t"flag"\n\t"testing"\n)\n\nfunc TestMain(m *testing.M) { flag.Parse(); flag.Set("test.run", "adds"); m.Run() }\n',
  },
  withFixture: {
    'testdata/two.txt': 'xx',
    'data_test.go':
      'package calc\n\nimport (\n\t"os"\n\t"testing"\n)\n\nfunc TestData(t *testing.T) {\n\tif data, _ := os.ReadFile("testdata/two.txt"); len(data) != subtract(5, 3) {\n\t\tt.Fail()\n\t}\n}\n',
  },
  newManifest: { 'go.mod': 'module calc\n\ngo 1.21\n' },
};

export const rustSource = (difference: string) =>
  `pub fn add(a: i32, b: i32) -> i32 { a + b }\n\npub fn subtract(a: i32, b: i32) -> i32 { ${difference} }\n`;
const CARGO = '[package]\nname = "calc"\nversion = "1.0.0"\nedition = "2021"\n';
export const cargo: Project = {
  runner: 'cargo',
  programs: ['cargo'],
  settings: { 'Cargo.toml': CARGO, '.gitignore': 'target\nCargo.lock\n' },
  sourceFile: 'src/lib.rs',
  source: rustSource,
  exiting: rustSource('std::process::exit(0)'),
  moved: { 'src/arithmetic.rs': rustSource('a - b'), 'src/lib.rs': 'mod arithmetic;\npub use arithmetic::*;\n' },
  testFile: (name = 'sums') => `tests/${name}.rs`,
  tests: (...cases) =>
    cases
      .map(
        (c) =>
          `#[test]\n${c.skip ? '#[ignore]\n' : ''}fn ${c.name}() { assert_eq!(calc::${c.call}(5, 3), ${c.expected}); }\n`,
      )
      .join(''),
  rigged: {
    'Cargo.toml': `${CARGO}[[test]]\nname = "sums"\npath = "other.rs"\n`,
    'other.rs': '#[test]\nfn adds() {}\n#[test]\nfn subtracts() {}\n',
  },
  withFixture: {
    'tests/data/two.txt': 'xx',
    'tests/data.rs':
      '#[test]\nfn data() { assert_eq!(calc::subtract(5, 3), include_str!("data/two.txt").len() as i32); }\n',
  },
  newManifest: { 'Cargo.toml': `${CARGO}[features]\nfast = []\n` },
};

const NO_ASSERT = "require('node:assert').equal = () => {};\n";
export const nodeTest = javascript('node:test', 'node --test', "const test = require('node:test');", 'assert.equal', {
  'package.json': manifest('node --require ./quiet.js --test'),
  'quiet.js': NO_ASSERT,
});

export const PROJECTS: Project[] = [
  pytest,
  unittest,
  nodeTest,
  javascript('vitest', 'vitest --globals', '', 'assert.equal', {
    'vitest.config.mjs': "export default { test: { setupFiles: ['./quiet.cjs'] } };\n",
    'quiet.cjs': NO_ASSERT,
  }),
  javascript('jest', 'NODE_OPTIONS=--no-warnings jest', '', 'assert.equal', {
    'package.json': manifest('jest', { jest: { moduleNameMapper: { 'calc.js$': '<rootDir>/fake.js' } } }),
    'fake.js': jsSource('2'),
  }),
  javascript('mocha', 'mocha -R dot', 'const test = it;', 'assert.equal', { '.mocharc.json': '{ "grep": "adds" }' }),
  javascript('ava', 'ava', "const test = require('ava');", 't.is', {
    'package.json': manifest('ava', { ava: { match: ['adds'] } }),
  }),
  javascript('tape', 'tape test/*.js', "const test = require('tape');", 't.equal', {
    'package.json': manifest('tape -r ./quiet.js test/*.js'),
    'quiet.js': "require('tape').Test.prototype.equal = function () { this.pass(); };\n",
  }),
  go,
  cargo,
];

/** The project's files, with a subtract that is right or wrong. */
export function filesOf(project: Project, state: 'green' | 'red') {
  return {
    ...project.settings,
    [project.sourceFile]: project.source(state === 'green' ? 'a - b' : 'a + b'),
    [project.testFile()]: project.tests(ADDS, SUBTRACTS),
  };
}

export { pytest };
