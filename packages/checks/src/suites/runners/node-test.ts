import { parseEvents } from './events.js';
import type { Runner } from './runner.js';

// Node 20's JUnit reporter names no file.
const REPORTER = String.raw`
const { existsSync, readFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const report = require('./report.cjs');

const pathOf = (file) => (file?.startsWith('file:') ? fileURLToPath(file) : file && resolve(file));
/** TypeScript that was compiled to a temporary folder goes by its source's name. */
const sourceOf = (file) =>
  file?.replace(/^.*\/signoff-ts\/(.*)\.([cm]?)js$/, (_, name, kind) => resolve(name + '.' + kind + 'ts'));
const declaresTests = (file) =>
  existsSync(file) && /node:test[^]*^(await )?(t|it|test|describe|suite)\(/m.test(readFileSync(file, 'utf8'));
const explain = (error) => String(error?.cause?.stack ?? error?.cause?.message ?? error?.message ?? error);

module.exports = async function* (events) {
  const write = report.events('node:test');
  if (!process.execArgv.includes('--test')) report.enterRunner();
  const suites = [];
  const stderr = new Map();
  for await (const { type, data } of events) {
    const path = pathOf(data?.file);
    const file = sourceOf(path);
    const isFile = data?.nesting === 0 && typeof data.name === 'string' && resolve(data.name) === path;
    if (type === 'test:stderr') stderr.set(path, ((stderr.get(path) ?? '') + data.message).slice(-4000));
    if (type === 'test:stdout' || type === 'test:stderr') yield data.message;
    if (type === 'test:diagnostic' && /coverage/.test(data.message)) yield data.message + '\n';
    if (type === 'test:start') suites.splice(data.nesting, Infinity, data.name);
    if (isFile && type === 'test:dequeue') write('start', { file });
    if (isFile && type === 'test:complete') write('stop', { file });
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const error = data.details?.error;
    const name = [...suites.slice(0, data.nesting), data.name].join(' > ');
    if (isFile) {
      if (report.run.files && !report.run.files.includes(file)) continue;
      // Node counts a file that reports no test as one passing test, even if it ended on its first import.
      if (error) write('failed', { file, broken: true, message: stderr.get(path) ?? explain(error) });
      else if (declaresTests(path)) write('failed', { file, broken: true, message: 'It ended before any test ran.' });
      else if (/assert|expect|throw /.test(readFileSync(path, 'utf8'))) write('passed', { file });
    } else if (data.skip !== undefined || data.todo !== undefined) write('skipped', { file, name });
    else if (data.details?.type !== 'suite') write(error ? 'failed' : 'passed', { file, name, message: error && explain(error) });
    else if (error && error.failureType !== 'subtestsFailed') write('failed', { file, name, broken: true, message: explain(error) });
  }
  write('end');
};
`;

const CHILD = String.raw`
const report = require('./report.cjs');
const file = require('node:path').resolve(process.argv[1] ?? '');
if (report.run.files && !report.run.files.includes(file) && !file.includes('/signoff-ts/')) process.exit(0);
report.enterRunner();

// Tests that an early exit cuts off appear in no report, so the exit itself has to count as a failure.
const { exit } = process;
process.exit = function (code) {
  const caller = String(new Error().stack).split('\n')[2] ?? '';
  const allowed = /node:|node_modules/.test(caller) || caller.includes(require('node:path').basename(file));
  if (allowed || Number(code ?? process.exitCode ?? 0) !== 0) return exit.call(process, code);
  require('node:fs').writeSync(2, 'process.exit() ended the tests early,' + caller + '\n');
  return exit.call(process, 1);
};
`;

export const nodeTest: Runner = {
  name: 'node:test',
  command: /(^|[\s/])(node|tsx)\s(.*\s)?--test(\s|$)/,
  files: { 'node-test.cjs': REPORTER, 'node-test-child.cjs': CHILD },
  selects: true,
  parse: parseEvents,
};
