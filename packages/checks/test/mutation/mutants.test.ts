import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { needs } from '../../../../test/support/needs.js';
import { choiceWriter, mutantsOf } from '../../src/mutation/mutants.js';

const changesOf = async (path, text) =>
  (await mutantsOf(path, text)).map(({ before, after }) => `${before} → ${after}`).sort();

test('operators, boundaries, results and guards are mutated', async () => {
  const text =
    'def f(n):\n    "é😀 a + b"\n    if n < 0:  # n - 1\n        raise ValueError("no " + n)\n    return n * 2\n';
  expect(await changesOf('a.py', text)).toEqual([
    '2 → 3',
    'n * 2 → None',
    'n * 2 → n / 2',
    'n < 0 → n <= 0',
    'n < 0 → n >= 0',
    'raise ValueError("no " + n) → pass',
  ]);
});

test('types, logging, decorators and script entry points are left alone', async () => {
  const python = '@cache(128)\ndef f(n: Literal[1]):\n    log.info(n + 1)\n\nif __name__ == "__main__":\n    f(1)\n';
  expect(await changesOf('a.py', python)).toEqual([]);
  const typescript =
    "import a from 'a';\ntype T = 1 | true;\ninterface I { n: 2 }\nenum E { A = 1 }\nconsole.log(a + 1);\n";
  expect(await changesOf('a.ts', typescript)).toEqual([]);
  expect(await changesOf('a.tsx', 'const p = <b id="x">{a && b}</b>;')).toEqual(['a && b → a || b']);
});

test('a boundary that no test could tell apart is not moved', async () => {
  expect(await changesOf('a.py', 'x = a if a > b else b\n')).toEqual(['a > b → a <= b']);
  expect(await changesOf('a.js', 'if (x > top) { x = top; }')).toEqual(['x > top → x <= top']);
});

test('the first mutants are spread over the functions, the same way each time', async () => {
  const text = 'def a(x):\n    return x + 1 + 2 + 3 + 4 + 5\ndef b(x):\n    return x\ndef c(x):\n    return x\n';
  const mutants = await mutantsOf('a.py', text);
  expect(new Set(mutants.slice(0, 3).map(({ line }) => line))).toEqual(new Set([2, 4, 6]));
  expect(await mutantsOf('a.py', text)).toEqual(mutants);
});

test('in JavaScript with no semicolons, the decoy does as the original and each mutant does not', async () => {
  const text = 'var out = []\nvar n = 4\nn++\nn && out.push(n)\nif (n) out.push(-n)\nelse n = n\n';
  const mutants = await mutantsOf('a.js', text);
  const writer = choiceWriter('a.js', text, mutants);
  const run = (code) => runInNewContext(`${code};String(out)`);
  expect(run(writer.decoy)).toBe('5,-5');
  expect(mutants).toHaveLength(6);
  for (const mutant of mutants) expect(run(writer.mutated(mutant))).not.toBe('5,-5');
});

test.for([
  ['3', ['4', '2']],
  ["'a'", ['"a1"', '"1a"']],
  ['[x, y]', ['[1,3]', '[2,1]']],
  ['{ x, y, z: x }', ['{"x":1,"y":3,"z":1}', '{"x":1,"y":2,"z":2}']],
] as const)('subtle mutants miss %s from each side', async ([value, near]) => {
  const text = `function f(x, y) { return ${value}; }`;
  const mutants = (await mutantsOf('a.js', text, { subtle: true })).filter(({ isSubtle }) => isSubtle);
  const writer = choiceWriter('a.js', text, mutants);
  const results = mutants.map((mutant) => runInNewContext(`${writer.mutated(mutant)}; JSON.stringify(f(1, 2))`));
  expect(results).toEqual(expect.arrayContaining([...near]));
});

test("subtle mutants reach what a script prints, and Go's results by their types", async () => {
  const targets = async (path, text) => [
    ...new Set((await mutantsOf(path, text, { subtle: true })).map(({ before }) => before)),
  ];
  expect((await targets('a.py', 'if __name__ == "__main__":\n    print(x)\n')).sort()).toEqual(['print(x)', 'x']);
  expect(await targets('a.js', 'if (require.main === module) console.log(x);')).toContain('x');
  expect(await targets('a.go', 'package a\nfunc f() (string, T) { return g(), t }\n')).toEqual(['g()']);
});

test('in Python, the decoy does as the original and each mutant does not', async (context) => {
  needs(context, 'python3');
  const text =
    'out = []\r\nfor n in (1, 5):\r\n\tn += 2\r\n\tif n not in out: out.append(n)\r\n\tout.append(\r\n-n)\r\n';
  const mutants = await mutantsOf('a.py', text);
  const writer = choiceWriter('a.py', text, mutants);
  const run = (code) => String(execFileSync('python3', ['-c', `${code}print(out)`])).trim();
  expect(run(writer.decoy)).toBe('[3, -3, 7, -7]');
  expect(mutants).toHaveLength(7);
  for (const mutant of mutants) expect(run(writer.mutated(mutant))).not.toBe('[3, -3, 7, -7]');
});
