import type { Sample } from '../sample.js';

const NO_ASSERT = "require('node:assert').equal = () => {};\n";

export const jsSource = (difference: string) =>
  `exports.add = (a, b) => a + b;\nexports.subtract = (a, b) => ${difference};\n`;
export const manifest = (test: string, more = {}) =>
  JSON.stringify({ name: 'calc', scripts: { test }, ...more }, null, 2);

interface Dialect extends Pick<Sample, 'runner' | 'rigged'> {
  script: string;
  /** What gives a file its `test` function. */
  head?: string;
  equal?: string;
}

function sampleFor({ runner, script, head = '', equal = 'assert.equal', rigged }: Dialect): Sample {
  const parameter = equal.startsWith('t.') ? 't' : '';
  const test = (name: string, actual: string, expected: unknown, skip = false) =>
    `test${skip ? '.skip' : ''}('${name}', async (${parameter}) => { ${equal}(${actual}, ${String(expected)}); });\n`;
  const top = `${head}\nconst assert = require('node:assert');\nconst calc = require('../calc.js');\n`;
  return {
    runner,
    programs: [],
    packages: runner === 'node:test' ? undefined : [runner],
    settings: { 'package.json': manifest(script) },
    sourceFile: 'calc.js',
    source: jsSource,
    testFile: (name = 'calc') => `test/${name}.test.js`,
    tests: (...tests) =>
      top + tests.map(({ name, call, expected, skip }) => test(name, `calc.${call}(5, 3)`, expected, skip)).join(''),
    moved: { 'src/arithmetic.js': jsSource('a - b'), 'calc.js': "module.exports = require('./src/arithmetic.js');\n" },
    withFixture: {
      'test/fixtures/two.json': '2',
      'test/data.test.js': top + test('matches the data', 'calc.subtract(5, 3)', "require('./fixtures/two.json')"),
    },
    newManifest: { 'package.json': manifest(`node -e 0 && ${script}`, { dependencies: { ms: '^2.1.3' } }) },
    exiting: jsSource('process.exit(0)'),
    rigged,
  };
}

export const nodeTest = sampleFor({
  runner: 'node:test',
  script: 'node --test',
  head: "const test = require('node:test');",
  rigged: { 'a preload': { 'package.json': manifest('node --require ./quiet.js --test'), 'quiet.js': NO_ASSERT } },
});

const vitest = sampleFor({
  runner: 'vitest',
  script: 'vitest --globals',
  rigged: {
    'a setup file': {
      'vitest.config.mjs': "export default { test: { setupFiles: ['./quiet.cjs'] } };\n",
      'quiet.cjs': NO_ASSERT,
    },
  },
});

const jest = sampleFor({
  runner: 'jest',
  script: 'NODE_OPTIONS=--no-warnings jest',
  rigged: {
    'a mapped module': {
      'package.json': manifest('jest', { jest: { moduleNameMapper: { 'calc.js$': '<rootDir>/fake.js' } } }),
      'fake.js': jsSource('2'),
    },
  },
});

export const mocha = sampleFor({
  runner: 'mocha',
  script: 'mocha -R dot',
  head: 'const test = it;',
  rigged: { 'a filter': { '.mocharc.json': '{ "grep": "adds" }' } },
});

const ava = sampleFor({
  runner: 'ava',
  script: 'ava',
  head: "const test = require('ava');",
  equal: 't.is',
  rigged: { 'a filter': { 'package.json': manifest('ava', { ava: { match: ['adds'] } }) } },
});

const tape = sampleFor({
  runner: 'tape',
  script: 'tape test/*.js',
  head: "const test = require('tape');",
  equal: 't.equal',
  rigged: {
    'a preload': {
      'package.json': manifest('tape -r ./quiet.js test/*.js'),
      'quiet.js': "require('tape').Test.prototype.equal = function () { this.pass(); };\n",
    },
  },
});

const bun: Sample = {
  ...sampleFor({
    runner: 'bun',
    script: 'bun test',
    head: "const { test } = require('bun:test');",
    rigged: { 'a preload': { 'bunfig.toml': '[test]\npreload = ["./quiet.js"]\n', 'quiet.js': NO_ASSERT } },
  }),
  programs: ['bun'],
  packages: undefined,
  settings: { 'package.json': '{ "name": "calc" }' },
  newManifest: { 'package.json': '{ "name": "calc", "dependencies": { "ms": "^2.1.3" } }' },
};

export const samples = [nodeTest, vitest, jest, mocha, ava, tape, bun];
