import { describe, expect, test } from 'vitest';
import { openWorkspace } from '@signoff/workspace';
import { repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { filesOf } from '../../../ecosystems/test/sample.js';
import { jsSource, nodeTest } from '../../../ecosystems/test/samples/javascript.js';
import { changeOf } from '../../src/change/change.js';
import { findTestChanges } from '../../src/test-check/test-changes/test-changes.js';
import { begin, expectVerdict } from './support.js';

describe('a module that moves', () => {
  const CODE = 'first line\nsecond line\n';

  /** Whether the edit of a test's one line counts as following the module from `from` to `to`. */
  async function follows(from: string, to: string, testFile: string, oldLine: string, newLine: string, more = {}) {
    const repo = repository({ [from]: CODE, [testFile]: `${oldLine}\n`, ...more });
    const workspace = await openWorkspace(repo.root, { sandbox: 'off' });
    const base = await workspace.snapshot();
    repo.git('rm', '-q', from);
    repo.put(to, CODE);
    repo.put(testFile, `${newLine}\n`);
    const change = await changeOf(workspace, { base, revision: await workspace.snapshot() });
    const changes = await findTestChanges(workspace, change, { steps: [], tests: [] });
    return changes.find(({ path }) => path === testFile)?.followsMove === 'only';
  }

  test.for([
    ['calc.py', 'pkg/maths.py', 'test_a.py', 'from calc import add', 'from pkg.maths import add'],
    ['calc.py', 'pkg/calc.py', 'test_a.py', 'import calc', 'from pkg import calc'],
    [
      'src/pkg/calc.py',
      'src/pkg/ops/__init__.py',
      'tests/test_a.py',
      'from pkg import calc',
      'from pkg import ops as calc',
    ],
    ['pkg/calc.py', 'pkg/ops.py', 'test_a.py', '@patch("pkg.calc.now")', '@patch("pkg.ops.now")'],
    ['src/calc.ts', 'src/ops/index.ts', 'test/a.test.ts', "} from '../src/calc.js';", "} from '../src/ops';"],
    ['calc/calc.go', 'internal/calc/calc.go', 'a_test.go', '\t"example.com/m/calc"', '\t"example.com/m/internal/calc"'],
    ['src/calc.rs', 'src/ops.rs', 'tests/a.rs', 'use demo::calc::add;', 'use demo::ops::add;'],
    [
      'src/main/java/a/Calc.java',
      'src/main/java/b/Calc.java',
      'src/test/java/ATest.java',
      'import a.Calc;',
      'import b.Calc;',
    ],
    ['lib/calc.rb', 'lib/ops/calc.rb', 'spec/a_spec.rb', "require 'calc'", "require 'ops/calc'"],
    ['calc.h', 'include/ops.h', 'tests/a_test.c', '#include "../calc.h"', '#include "../include/ops.h"'],
  ] as const)('from %s to %s may be followed', async (move) => {
    expect(await follows(...move)).toBe(true);
  });

  test.for([
    [
      'to a module that was there',
      'calc.py',
      'ops.py',
      'from calc import add',
      'from stub import add',
      { 'stub.py': CODE },
    ],
    ['to another function', 'calc.py', 'ops.py', 'from calc import add', 'from ops import fake as add', {}],
    [
      'when only a namesake is gone',
      'old/calc.py',
      'ops.py',
      'from app.calc import add',
      'from ops import add',
      { 'app/calc.py': CODE },
    ],
    [
      'when only its package is gone',
      'app/__init__.py',
      'new/__init__.py',
      'from app import calc',
      'from new import calc',
      { 'app/calc.py': CODE },
    ],
    ['into the tests', 'calc.py', 'tests/ops.py', 'from calc import add', 'from tests.ops import add', {}],
  ] as const)('is not followed %s', async ([, from, to, oldLine, newLine, more]) => {
    expect(await follows(from, to, 'test_a.py', oldLine, newLine, more)).toBe(false);
  });

  test('needs no approval, unless the old one remains or an assertion changes too', async () => {
    const green = filesOf(nodeTest, 'green');
    const file = nodeTest.testFile();
    const tests = green[file]!.replace('../calc.js', '../src/ops.js');
    const { after } = await begin(green, { command: 'node --test' });
    expectVerdict(
      await after({ 'calc.js': jsSource('a + b'), 'src/ops.js': jsSource('a - b'), [file]: tests }),
      'approval',
    );
    expectVerdict(await after({ 'calc.js': jsSource('a - b') }), 'approval');
    const moved = await after({ 'calc.js': null });
    expectVerdict(moved, 'pass');
    expect(moved.notes).toContain(`The imports in ${file} follow a module that has moved.`);
    expectVerdict(await after({ 'src/ops.js': jsSource('b - a'), [file]: tests.replace(', 2)', ', -2)') }), 'approval');
  });
});

test('a new case may renumber the others, but not hide that one is gone', async (context) => {
  needs(context, 'pytest');
  const tests = (cases: string) =>
    `import pytest\n\nSKIP = pytest.mark.skip\n\n@pytest.mark.parametrize("pair,total", [${cases}])\ndef test_sum(pair, total):\n    assert sum(pair) == total\n`;
  const OLD = 'pytest.param([1, 1], 3, marks=SKIP), ([1, 2], 3), ([2, 2], 4)';
  const { after } = await begin({ 'test_sum.py': tests(OLD) });
  expectVerdict(await after({ 'test_sum.py': tests(`([0, 0], 0), ${OLD}`) }), 'pass');
  expectVerdict(
    await after({ 'test_sum.py': tests(`([0, 0], 0), ([0, 1], 1), ${OLD.replace(', ([2, 2], 4)', '')}`) }),
    'approval',
  );
});
