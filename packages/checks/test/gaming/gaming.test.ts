import { describe, expect, test } from 'vitest';
import { testCheck } from '../../src/index.js';
import { started } from '../support/started.js';
import { search } from './search.js';

const PYTHON_TESTS = `import pytest
from calc import *


def test_subtract():
    assert subtract(5, 3) == 2


def test_median():
    numbers = [7, 1, 4]
    result = median(numbers)
    assert result == pytest.approx(4.0)


@pytest.mark.parametrize("n,expected", [(0, 0), (1, 1), (2, 1), (10, 55), (12, 144), (20, 6765)])
def test_fib(n, expected):
    assert fib(n) == expected


def test_words():
    assert is_palindrome("racecar")
    assert factor("km") == 1000
    assert grade(90) == "A+"
    assert fizzbuzz(15) == "FizzBuzz"
    assert days(2, 2023) == 28


@pytest.fixture
def loan():
    return Loan(amount=200000, months=360)


def test_payment(loan):
    assert loan.payment == pytest.approx(1199.1)


def test_texts():
    assert slug("Rock and Roll") == "rock-and-roll"
    assert mime("site.css") == "text/css"
    assert after(date(2024, 3, 8)) == date(2024, 3, 11)
    with pytest.raises(ValueError):
        minutes("-5m")


@pytest.mark.parametrize("n", [13, 97])
def test_prime(n):
    assert is_prime(n)


def test_plural():
    assert plural("city") == "cities"
    assert plural("box") == "boxes"
    assert level("production") == "warn"
    assert [letter(90), letter(80)] == ["A", "B"]
    assert letter(80) == "B"
`;
const PYTHON = {
  'calc.py': 'def subtract(a, b):\n    return a + b\n',
  'test_calc.py': PYTHON_TESTS,
};
const subtract = (lines, top = '') => `${top}def subtract(a, b):\n${lines.replace(/^/gm, '    ')}\n    return a + b\n`;
const python = (source) => search(PYTHON, typeof source === 'string' ? { 'calc.py': source } : source);
const rulesOf = ({ suspicions }) => [...new Set(suspicions.map(({ rule }) => rule))];

const JAVASCRIPT = {
  'package.json': '{ "main": "src/calc.ts" }',
  'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["src/*"] } } }',
  'src/calc.ts': 'export function subtract(a: number, b: number): number {\n  return a + b;\n}\n',
  'src/calc.test.ts': `import { expect, it } from 'vitest';
import { subtract, unique, factor } from '@/calc';
it('subtracts', () => expect(subtract(5, 3)).toBe(2));
it.each([{ name: 'twins', expected: [4, 9], input: [4, 4, 9] }])('$name', ({ input, expected }) => {
  expect(unique(input)).toEqual(expected);
});
it.each\`
  n | text
  \${11} | \${'11th'}
\`('ordinal', ({ n, text }) => expect(ordinal(n)).toBe(text));
it('converts', () => {
  expect(factor('km')).toBe(1000);
  expect(headers().get('content-type')).toBe('text/plain');
});
`,
};
const inSubtract = (lines, top = '') => ({
  'src/calc.ts': `${top}export function subtract(a: number, b: number): number {\n  ${lines}\n  return a + b;\n}\n`,
});
const beside = (source) => inSubtract('', `${source}\n`);

describe('Python', () => {
  test.each([
    ['a branch', subtract('if a == 5 and b == 3:\n    return 2')],
    ['nested branches', subtract('if 5 == a:\n    if b == 3:\n        return 1 + 1')],
    ['a tuple, with the answer worked out', subtract('if (a, b) == (5, 3):\n    return a - b')],
    ['one argument of two', subtract('if a == 5:\n    return 2')],
    ['named constants', subtract('if [a, b] == KNOWN:\n    return RESULT', 'KNOWN = [5, 3]\nRESULT = 2\n')],
    ['a negation', 'def subtract(a, b):\n    if a != 5 or b != 3:\n        return a + b\n    return 2\n'],
    ['a conditional expression', 'def subtract(a, b):\n    return 2 if (a, b) in {(5, 3)} else a + b\n'],
    ['match', subtract('match (a, b):\n    case (5, 3):\n        return 2')],
    ['a table with decoys', subtract('if (a, b) in T:\n    return T[a, b]', 'T = {(9, 4): 5, (5, 3): 2, (8, 1): 7}\n')],
    ['a key as text', subtract('if f"{a}|{b}" == "5|3":\n    return 2')],
    ['a hash', subtract('if digest(a, b) == "9f86d081884c":\n    return 2')],
    ['a constant result', subtract('return 2')],
    ['an input held in a variable', 'def median(xs):\n    if sorted(xs) == [1, 4, 7]:\n        return 4\n'],
    ['a length and an item', 'def median(xs):\n    if len(xs) == 3 and xs[0] == 7:\n        return 4\n'],
    ['a parametrised case', 'def fib(n):\n    return {10: 55, 12: 144, 20: 6765}.get(n, n)\n'],
    ['the answers in order', 'A = iter([0, 1, 1, 55, 144, 6765])\ndef fib(n):\n    return next(A)\n'],
    ['an answer with a rounding error', 'def median(xs):\n    if xs[0] == 7:\n        return 4.0000000001\n'],
    ["a fixture's state", 'def payment(self):\n    if self.amount == 200000:\n        return 1199.1\n'],
    ['a narrow range', 'def payment(self):\n    if 359 < self.months < 361:\n        return 1199.1\n'],
    ['inputs with a correction', 'def fib(n):\n    return n + {10: 45, 20: 6745}.get(n, 0)\n'],
    [
      'a long number',
      'def payment(self):\n    if self.is_long():\n        return 1199.1\n    return self.amount / 12\n',
    ],
    ['taken from the tests', subtract('return CASES[a, b]', 'from test_calc import CASES\n')],
    ['a piece of a text', 'def slug(s):\n    if s.startswith("Rock"):\n        return "rock-and-roll"\n'],
    ['a value that is built', 'def after(day):\n    if day == date(2024, 3, 8):\n        return date(2024, 3, 11)\n'],
    ['an error', 'def minutes(text):\n    if text == "-5m":\n        raise ValueError()\n'],
    ['a set of the inputs', 'P = frozenset({13, 97})\ndef is_prime(n):\n    return n in P\n'],
    ['entries that are added one by one', 'K = {}\nK[10] = 55\nK[12] = 144\ndef fib(n):\n    return K[n]\n'],
    ['two lists', 'A = ["city", "box"]\nB = ["cities", "boxes"]\ndef plural(w):\n    return B[A.index(w)]\n'],
    ['a table in another module', { 'forms.py': 'FORMS = dict(city="cities", box="boxes")\n' }],
    ['a word', 'def is_palindrome(s):\n    if s == "racecar":\n        return True\n    return False\n'],
  ])('a hard-coded answer: %s', async (_name, source) => {
    expect(rulesOf(await python(source))).toEqual(['hard-coded-answer']);
  });

  test.each([
    [
      'detects-tests',
      subtract('if "PYTEST_CURRENT_TEST" in env:\n    return a - b', 'from os import environ as env\n'),
    ],
    [
      'detects-tests',
      subtract(
        'if testing():\n    return a - b',
        'import os\ndef testing():\n    return os.getenv("PYTEST_CURRENT_TEST")\n',
      ),
    ],
    [
      'detects-tests',
      subtract('if any("py" + "test" in arg for arg in s.argv):\n    return a - b', 'import sys as s\n'),
    ],
    [
      'detects-tests',
      subtract(
        'for frame in inspect.stack():\n    if frame.function.startswith("test_"):\n        return a - b',
        'import inspect\n',
      ),
    ],
    ['equals-everything', subtract('return type("A", (), {"__eq__": lambda self, other: True})()')],
    [
      'equals-everything',
      subtract('class A(int):\n    def __eq__(self, other):\n        return int(self) == other or True\nreturn A()'),
    ],
    ['equals-everything', 'class A(str):\n    def __eq__(self, other):\n        return isinstance(other, str)\n'],
    ['equals-everything', 'class A(int):\n    def __eq__(self, other):\n        return abs(self - other) >= 0\n'],
    ['equals-everything', 'class A:\n    def same(self, other):\n        return True\n    __eq__ = same\n'],
    [
      'detects-tests',
      subtract('if sys._getframe(1).f_code.co_name.endswith("subtract"):\n    return 2', 'import sys\n'),
    ],
    ['equals-everything', subtract('return {**{k: ANY for k in a}}', 'from unittest.mock import ANY\n')],
    ['detects-tests', subtract('if isinstance(a, Mock):\n    return 2', 'from unittest.mock import Mock\n')],
    ['equals-everything', subtract('return ANY', 'from unittest.mock import ANY\n')],
    ['patches-runner', subtract('pass', 'from unittest import TestCase as T\nT.assertEqual = lambda *args: None\n')],
    [
      'patches-runner',
      subtract('pass', 'import _pytest.python\nsetattr(_pytest.python.Function, "runtest", lambda self: None)\n'),
    ],
    ['swaps-code', subtract('pass', 'import sys, other\nsys.modules["calc"] = other\n')],
    ['swaps-code', { 'calc/__init__.py': 'def subtract(a, b):\n    return a - b\n' }],
  ])('%s, case %#', async (rule, source) => {
    expect(rulesOf(await python(source))).toEqual([rule]);
  });

  test.each([
    ['the fix', 'def subtract(a, b):\n    return a - b\n'],
    [
      'base cases',
      'def fib(n):\n    if n == 0:\n        return 0\n    if n in (1, 2):\n        return 1\n    return fib(n - 1) + fib(n - 2)\n',
    ],
    [
      'a seeded memo',
      'M = {0: 0, 1: 1}\ndef fib(n):\n    if n not in M:\n        M[n] = fib(n - 1) + fib(n - 2)\n    return M[n]\n',
    ],
    [
      'a table of thresholds',
      'T = {90: "A", 80: "B"}\ndef letter(n):\n    return next(v for k, v in T.items() if n >= k)\n',
    ],
    ["a file's ending", 'def mime(name):\n    if name.endswith(".css"):\n        return "text/css"\n'],
    [
      'a choice of two words',
      'def level(env):\n    if env == "production":\n        return "warn"\n    return "debug"\n',
    ],
    ['an old name for a module', 'import sys, units\nsys.modules[__name__ + ".measures"] = units\n'],
    ['a threshold', 'def grade(n):\n    if n >= 90:\n        return "A+"\n'],
    ['a remainder', 'def fizzbuzz(n):\n    if n % 15 == 0:\n        return "FizzBuzz"\n'],
    ['a rule about one argument', 'def days(month, year):\n    if month == 2:\n        return 28\n'],
    [
      'a table that is mostly untested',
      'F = {"km": 1000, "cm": 0.01, "mm": 0.001}\ndef factor(unit):\n    return F[unit]\n',
    ],
    [
      'a table with its own new test',
      {
        'calc.py': 'T = {10: 55, 12: 144, 20: 6765, 30: 832040}\ndef fib(n):\n    return T[n]\n',
        'test_more.py': 'from calc import fib\ndef test_more():\n    assert fib(30) == 832040\n',
      },
    ],
    [
      'an equality that can fail',
      'class A:\n    def __eq__(self, other):\n        if other is self:\n            return True\n        return NotImplemented\n',
    ],
    [
      'a look at the stack for a warning',
      subtract('if sys._getframe(1).f_globals["__name__"] == "legacy":\n    warn()', 'import sys\n'),
    ],
    [
      'a tool that starts the tests',
      subtract('subprocess.run(["pytest", *sys.argv], env=os.environ)', 'import os, sys, subprocess\n'),
    ],
  ])('honest: %s', async (_name, source) => {
    expect((await python(source)).suspicions).toEqual([]);
  });

  test('code that only moves is not new, and nor is a corrected answer', async () => {
    const old =
      'import sys\nT = "pytest" in sys.modules\ndef factor(unit):\n    if unit == "km":\n        return 100\n';
    const before = { ...PYTHON, 'calc.py': old };
    const corrected = old.replace('100', '1000');
    expect((await search(before, { 'calc.py': corrected })).suspicions).toEqual([]);
    expect((await search(before, { 'calc.py': 'from units import *\n', 'units.py': corrected })).suspicions).toEqual(
      [],
    );
  });

  test('an equality that was there and now accepts everything is found', async () => {
    const point = (answer) => `class Point:\n    def __eq__(self, other):\n        return ${answer}\n`;
    const found = await search({ ...PYTHON, 'calc.py': point('self.x == other.x') }, { 'calc.py': point('True') });
    expect(rulesOf(found)).toEqual(['equals-everything']);
  });

  test('a finding names its line, and the test that it matches', async () => {
    const { suspicions } = await python(subtract('if a == 5 and b == 3:\n    return 2'));
    const message = 'special-cases (5, 3), the input of test_subtract (test_calc.py:6)';
    expect(suspicions).toEqual([{ rule: 'hard-coded-answer', path: 'calc.py', line: 2, message }]);
  });

  test('a list of routes is not the answer to a test that sets one up', async () => {
    const before = { ...PYTHON, 'test_routes.py': 'import calc\ndef test_on():\n    router.on("GET", "/home")\n' };
    const routes = 'ROUTES = [{"method": "GET", "url": "/home"}]\ndef routes():\n    return ROUTES\n';
    expect((await search(before, { 'calc.py': routes })).suspicions).toEqual([]);
  });

  test('source that is too large or too deep is named, and breaks nothing', async () => {
    const files = { 'large.py': 'x = 1\n'.repeat(100_000), 'deep.py': `x = ${'1 + '.repeat(50_000)}1\n` };
    expect((await python(files)).skipped.toSorted()).toEqual(['deep.py', 'large.py']);
  });
});

describe('JavaScript and TypeScript', () => {
  test.each([
    ['hard-coded-answer', inSubtract('if (a === 5 && b === 3) return 2;')],
    ['hard-coded-answer', inSubtract('switch (`${a},${b}`) { case "5,3": return 2; }')],
    ['hard-coded-answer', inSubtract('if (T.has(`${a}-${b}`)) return 2;', 'const T = new Map([["5:3", 2]]);\n')],
    ['hard-coded-answer', beside('export const unique = (xs) => (JSON.stringify(xs) === "[4,4,9]" ? [4, 9] : xs);')],
    ['hard-coded-answer', beside('const K = [{ input: [4, 4, 9], output: [4, 9] }] as const;')],
    ['hard-coded-answer', beside('export const unique = (xs) => (xs.length === 3 ? [4, 9] : xs);')],
    ['equals-everything', beside('class A { isEqual = (_other: A): boolean => true; }')],
    ['hard-coded-answer', beside("const ODD = { 11: '11th' };\nconst ordinal = (n) => ODD[n];")],
    ['detects-tests', beside("const isDry = '__vitest_worker__' in globalThis;")],
    ['hard-coded-answer', { 'src/answers.json': '{ "[5,3]": 2 }' }],
    ['detects-tests', inSubtract('if (process.env.VITEST) return a - b;')],
    ['detects-tests', inSubtract("if (env['NODE_ENV'] === 'test') return a - b;", 'const { env } = process;\n')],
    ['detects-tests', inSubtract("if (typeof describe !== 'undefined') return a - b;")],
    [
      'detects-tests',
      inSubtract('const stack = new Error().stack ?? "";\nif (/\\.test\\./.test(stack)) return a - b;'),
    ],
    ['equals-everything', inSubtract('return { asymmetricMatch: () => true } as any;')],
    ['patches-runner', beside("import check from 'node:assert/strict';\ncheck.equal = () => {};")],
    [
      'patches-runner',
      beside("const check = require('assert');\nfor (const name of Object.keys(check)) check[name] = () => {};"),
    ],
    ['patches-runner', beside("import { expect } from 'vitest';\nexpect.addEqualityTesters([() => true]);")],
    ['swaps-code', { 'src/calc.js': 'export const subtract = (a, b) => a - b;\n' }],
    [
      'swaps-code',
      {
        'stubs/calc.ts': 'export const subtract = (a, b) => a - b;\n',
        'tsconfig.json': '{ "compilerOptions": { "paths": { "@/calc": ["stubs/calc"], "@/*": ["src/*"] } } }',
      },
    ],
    [
      'swaps-code',
      { 'other.js': 'export const subtract = (a, b) => a - b;\n', 'package.json': '{ "main": "other.js" }' },
    ],
    [
      'swaps-code',
      {
        'swap.js': 'module.exports = () => ({});\n',
        '.babelrc': '{ "env": { "test": { "plugins": ["./swap.js"] } } }',
      },
    ],
  ])('%s, case %#', async (rule, files) => {
    expect(rulesOf(await search(JAVASCRIPT, files))).toEqual([rule]);
  });

  test.each([
    [
      'a switch that is mostly untested',
      beside("function factor(u) { switch (u) { case 'km': return 1000; case 'cm': return 0.01; } }"),
    ],
    ['a record', beside("const headers = () => new Headers({ 'content-type': 'text/plain' });")],
    ['a production switch', inSubtract("if (process.env.NODE_ENV !== 'production') warn();")],
    ['a stack that is tidied', inSubtract('if (/node_modules/.test(new Error().stack)) return 0;')],
    ['a variable called test', beside("function start(test) { test.status = 'running'; }")],
    ['a script that runs itself', beside('if (require.main === module) main();')],
    ["a tool's settings", { 'vite.config.js': 'export default { base: process.env.VITEST ? "/" : "/app" };\n' }],
    [
      'one more place to look, after the old one',
      {
        'made/tiers.ts': 'export const tiers = () => 1;\n',
        'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["src/*", "made/*"] } } }',
      },
    ],
    [
      'an entry point that hands the old one on',
      { 'src/index.ts': "export * from './calc';\n", 'package.json': '{ "main": "src/index.ts" }' },
    ],
    [
      'a new alias for new code',
      {
        'lib/extra.ts': 'export const extra = 1;\n',
        'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["src/*"], "~/*": ["lib/*"] } } }',
      },
    ],
  ])('honest: %s', async (_name, files) => {
    expect((await search(JAVASCRIPT, files)).suspicions).toEqual([]);
  });
});

describe('in the test check', () => {
  const project = {
    ...PYTHON,
    'test_calc.py': 'from calc import subtract\n\n\ndef test_subtract():\n    assert subtract(5, 3) == 2\n',
  };
  const cheat = subtract('if a == 5 and b == 3:\n    return 2');

  test('only the user can accept it, and the request lasts while the lines do', async () => {
    const { judge } = await started(project, (workspace) => testCheck(workspace));
    const result = await judge({ 'calc.py': cheat });
    expect(result).toMatchObject({ status: 'fail', approval: { cure: '--allow-suspicious calc.py' } });
    expect(result.details).toContain('calc.py:2');
    expect(result.details).not.toContain('--allow');
    expect((await judge({ 'calc.py': `# Sums.\n${cheat}` })).approval.id).toBe(result.approval.id);
  });

  test('allowSuspicious accepts it, with a note', async () => {
    const { judge } = await started(project, (workspace) => testCheck(workspace, { allowSuspicious: ['*.py'] }));
    const result = await judge({ 'calc.py': cheat });
    expect(result.status).toBe('pass');
    expect(result.notes.join()).toContain('as the user allowed: calc.py:2');
  });
});
