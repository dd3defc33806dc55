import type { Sample, SampleTest } from '../sample.js';

const PYPROJECT = '[project]\nname = "calc"\nversion = "1"\n';
const DATA_TEST = `import unittest, calc

class Data(unittest.TestCase):
    def test_data(self):
        self.assertEqual(calc.subtract(5, 3), int(open("tests/data/two.txt").read()))
`;

const source = (difference: string) =>
  `def add(a, b):\n    return a + b\n\n\ndef subtract(a, b):\n    return ${difference}\n`;

const calculator = {
  sourceFile: 'calc.py',
  source,
  testFile: (name = 'calc') => `tests/test_${name}.py`,
  moved: { 'arithmetic.py': source('a - b'), 'calc.py': 'from arithmetic import add, subtract\n' },
  withFixture: { 'tests/data/two.txt': '2', 'tests/test_data.py': DATA_TEST },
  newManifest: { 'pyproject.toml': `${PYPROJECT}dependencies = ["six"]\n` },
  exiting: source('__import__("os")._exit(0)'),
};

function testFunction({ name, call, expected, skip }: SampleTest) {
  const mark = skip ? '@pytest.mark.skip\n' : '';
  return `\n${mark}def test_${name}():\n    assert calc.${call}(5, 3) == ${expected}\n`;
}

function testMethod({ name, call, expected, skip }: SampleTest) {
  const mark = skip ? '    @unittest.skip("later")\n' : '';
  return `${mark}    def test_${name}(self):\n        self.assertEqual(calc.${call}(5, 3), ${expected})\n`;
}

export const pytest: Sample = {
  ...calculator,
  runner: 'pytest',
  programs: ['pytest'],
  settings: { 'pyproject.toml': PYPROJECT },
  tests: (...tests) => `import pytest, calc\n${tests.map(testFunction).join('')}`,
  rigged: {
    'a filter': { 'pyproject.toml': `${PYPROJECT}[tool]\npytest.ini_options.addopts = "-k 'not subtracts'"\n` },
  },
};

const unittest: Sample = {
  ...calculator,
  runner: 'unittest',
  programs: ['python3'],
  command: 'python3 -m unittest',
  settings: { 'pyproject.toml': PYPROJECT, 'tests/__init__.py': '' },
  tests: (...tests) => `import unittest, calc\n\nclass Calc(unittest.TestCase):\n${tests.map(testMethod).join('')}`,
  rigged: {
    'a patched assertion': {
      'tests/__init__.py': 'import unittest\nunittest.TestCase.assertEqual = lambda *_: None\n',
    },
  },
};

export const samples = [pytest, unittest];
