const adder = (body: string) => `export function add(a, b) {\n  return ${body};\n}\n`;

/** A tiny project for node:test, which needs nothing installed. */
export const NODE = {
  good: adder('a + b'),
  buggy: adder('a - b'),
  improved: `${adder('a + b')}\nexport const double = (a) => a * 2;\n`,
  tests: `import assert from 'node:assert/strict';\nimport test from 'node:test';\nimport { add } from './calc.js';\n\ntest('adds', () => {\n  assert.equal(add(2, 3), 5);\n});\n`,
};

export const greenProject = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'calc.js': NODE.good,
  'calc.test.js': NODE.tests,
};
export const redProject = { ...greenProject, 'calc.js': NODE.buggy };
