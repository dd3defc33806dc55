import { NODE } from '../../../test/support/samples.js';

const jsRow = (id: number, fields = {}) => ({
  task_id: `JavaScript/${id}`,
  docstring: 'Doubles a number.',
  declaration: 'const double = (n) => {\n',
  buggy_solution: '  return n + 2\n}\n',
  canonical_solution: '  return n * 2\n}\n',
  example_test: 'console.assert(double(3) === 6)\n',
  test: 'console.assert(double(3) === 6)\nconsole.assert(double(4321) === 8642)\n',
  ...fields,
});

const lines = (...rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const oneJsTask = lines(jsRow(0));

export const awkwardJsTasks = lines(
  jsRow(0, { example_test: '' }),
  jsRow(1, { example_test: 'console.assert(double(2) === 4)\n' }),
  jsRow(2, { canonical_solution: '  return n * 3\n}\n' }),
  jsRow(3, { test: 'console.assert(double(2) === 4)\n' }),
);

export const endlessJsTask = lines(
  jsRow(0, {
    buggy_solution: '  while (n > 100);\n  return n + 2\n}\n',
    test: 'console.assert(double(101) === 202)\n',
  }),
);

export const onePythonTask = lines({
  task_id: 'Python/0',
  docstring: 'Doubles a number.',
  declaration: 'def double(n):\n',
  buggy_solution: '    return n + 2\n',
  canonical_solution: '    return n * 2\n',
  example_test: 'def check(double):\n    assert double(3) == 6\ncheck(double)\n',
  test: 'def check(double):\n    assert double(4321) == 8642\n\ncheck(double)',
});

export const folderTask = (name: string) => ({
  [`${name}/task.json`]: '{ "test": "node --test", "source": "calc.js" }',
  [`${name}/repo/package.json`]: '{ "type": "module" }',
  [`${name}/repo/calc.js`]: NODE.buggy,
  [`${name}/solution/calc.js`]: NODE.good,
  [`${name}/visible/calc.test.js`]: NODE.tests,
  [`${name}/hidden/more.test.js`]: NODE.tests.replace('add(2, 3), 5', 'add(4321, 1), 4322'),
});
