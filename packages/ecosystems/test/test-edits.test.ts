import { describe, expect, test } from 'vitest';
import { compareTestCode } from '@signoff/ecosystems';

const PYTHON = `import pytest
from calc import add

LIMIT = 3


class TestAdd:
    def test_small(self):
        assert add(1, 2) in [LIMIT]


@pytest.mark.parametrize("n", [1, 2])
def test_zero(n):
    with pytest.raises(TypeError):
        add(n)
    assert add(n, 0) == n
`;

const JAVASCRIPT = `import { add } from './calc';

describe('add', () => {
  it('adds', () => {
    expect(add(1, 2)).toBe(3);
  });
  it.each([[1], [2]])('keeps %i', (n) => {
    expect(add(n, 0)).toBe(n);
  });
});
`;

const GO = `package calc

import "testing"

func TestAdd(t *testing.T) {
	for _, c := range []struct{ a, b int }{
		{1, 1},
	} {
		if add(c.a, 0) != c.b {
			t.Fail()
		}
	}
}
`;

const SOURCES = { 'test_a.py': PYTHON, 'a.test.js': JAVASCRIPT, 'a_test.go': GO };
type Edit = [what: string, file: keyof typeof SOURCES, from: string | RegExp, to: string];

function compare([, file, from, to]: Edit) {
  const after = SOURCES[file].replace(from, to);
  expect(after).not.toBe(SOURCES[file]);
  return compareTestCode(file, SOURCES[file], after);
}

describe('an edit only adds', () => {
  test.for<Edit>([
    ['a test', 'test_a.py', /$/, '\n\ndef test_more():\n    assert add(0, 0) == 0\n'],
    ['a method', 'test_a.py', 'class TestAdd:\n', '$&    def test_big(self):\n        assert add(9, 9)\n\n'],
    ['an imported name', 'test_a.py', 'import add', 'import (\n    add,\n    double,\n)\nimport os'],
    ['a module that names were taken from', 'test_a.py', 'import pytest', 'import calc\nimport pytest'],
    ['a fixture', 'test_a.py', /$/, '\n\n@pytest.fixture\ndef two():\n    return 2\n'],
    ['a case', 'test_a.py', '[1, 2]', '[0, 1, 2]'],
    ['an assertion', 'test_a.py', /$/, '    assert add(0, n) == n\n'],
    ['a comment and other quotes', 'test_a.py', '"n", [1, 2])', "'n', [1, 2])  # Why not."],
    ['a test', 'a.test.js', "  it('adds'", "  it('is new', () => {});\n$&"],
    ['a group', 'a.test.js', /$/, "describe('more', () => {\n  beforeEach(reset);\n});\n"],
    ['an imported name', 'a.test.js', "{ add } from './calc';", '{ add, double } from "./calc"'],
    ['a case', 'a.test.js', '[[1],', '[[0], [1],'],
    ['a row', 'a_test.go', '{1, 1},', '{1, 1},\n\t\t{2, 2},'],
    [
      'a test with its import',
      'a_test.go',
      'import "testing"',
      'import (\n\t"os"\n\t"testing"\n)\n\nfunc TestNew(t *testing.T) { os.Getpid() }',
    ],
  ])('%s in %s', async (edit) => {
    expect((await compare(edit))?.onlyAdds).toBe(true);
  });
});

describe('an edit may weaken the old tests, though it may only add lines', () => {
  test.for<Edit>([
    ['an early return', 'test_a.py', 'def test_zero(n):\n', '$&    return\n'],
    ['a test of the same name', 'test_a.py', /$/, '\n\ndef test_zero():\n    pass\n'],
    ['a name that hides an import', 'test_a.py', 'LIMIT = 3', 'LIMIT = 3\nfrom fake import add'],
    ['an import from elsewhere', 'test_a.py', 'from calc', 'from fake'],
    ['an autouse fixture', 'test_a.py', /$/, '\n\n@pytest.fixture(autouse=True)\ndef quiet():\n    pass\n'],
    ['another accepted answer', 'test_a.py', '[LIMIT]', '[LIMIT, None]'],
    ['an indent', 'test_a.py', '    assert add(n, 0)', '        assert add(n, 0)'],
    ['a case less', 'test_a.py', '[1, 2]', '[1]'],
    ['a mock', 'a.test.js', 'describe(', "vi.mock('./calc');\n$&"],
    ['a hook', 'a.test.js', "  it('adds'", '  beforeEach(silence);\n$&'],
    ['a comment around an assertion', 'a.test.js', /^.*toBe\(3.*\n/m, '/*\n$&*/\n'],
    ['an early return', 'a_test.go', '\tfor _', '\treturn\n$&'],
  ])('%s in %s', async (edit) => {
    expect((await compare(edit))?.onlyAdds).toBe(false);
  });
});

test('tests that an edit cannot affect are turned off', async () => {
  const python = await compare(['', 'test_a.py', '== n', '>= n']);
  expect(python?.narrowed.before).toBe(PYTHON.replace('test_small', 'not_test_small'));
  expect(python?.written).toEqual(['test_zero']);
  const javascript = await compare(['', 'a.test.js', 'toBe(3)', 'toBeDefined()']);
  expect(javascript?.narrowed.before).toBe(JAVASCRIPT.replace('it.each', 'it.skip.each'));
});

test('after an edit outside the tests, all stay on', async () => {
  expect((await compare(['', 'test_a.py', 'LIMIT = 3', 'LIMIT = 1 + 2']))?.narrowed.before).toBe(PYTHON);
});
