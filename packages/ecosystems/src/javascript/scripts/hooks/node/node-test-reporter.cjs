// A reporter for node:test. Node 20's JUnit reporter names no file.
const { existsSync, readFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const report = require('./report.cjs');

const DECLARES_TESTS = /node:test[^]*^(await )?(t|it|test|describe|suite)\(/m;
const ASSERTS = /assert|expect|throw /;

function pathOf(file) {
  if (!file) return undefined;
  return file.startsWith('file:') ? fileURLToPath(file) : resolve(file);
}

/** TypeScript that was compiled to a temporary folder goes by its source's name. */
function sourceOf(path) {
  return path?.replace(/^.*\/signoff-ts\/(.*)\.([cm]?)js$/, (_, name, kind) => resolve(`${name}.${kind}ts`));
}

function explain(error) {
  return String(error.cause?.stack ?? error.cause?.message ?? error.message ?? error);
}

/** Node counts a file that reports no test as one passing test, even if it ended on its first import. */
function recordFile(write, path, error, stderr) {
  const file = sourceOf(path);
  if (report.run.files && !report.run.files.includes(file)) return;
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (error) write('failed', { file, broken: true, message: stderr ?? explain(error) });
  else if (DECLARES_TESTS.test(text)) write('failed', { file, broken: true, message: 'It ended before any test ran.' });
  else if (ASSERTS.test(text)) write('passed', { file });
}

function recordTest(write, test, { skip, todo, details }) {
  const error = details?.error;
  if (skip !== undefined || todo !== undefined) {
    write('skipped', test);
  } else if (details?.type !== 'suite') {
    write(error ? 'failed' : 'passed', { ...test, message: error && explain(error) });
  } else if (error && error.failureType !== 'subtestsFailed') {
    write('failed', { ...test, broken: true, message: explain(error) });
  }
}

module.exports = async function* reporter(events) {
  const write = report.eventWriter('node:test');
  if (!process.execArgv.includes('--test')) report.enterRunner();
  const suites = [];
  const stderr = new Map();

  for await (const { type, data } of events) {
    const path = pathOf(data?.file);
    const file = sourceOf(path);
    const isFile = data?.nesting === 0 && typeof data.name === 'string' && resolve(data.name) === path;
    switch (type) {
      case 'test:stderr':
        stderr.set(path, ((stderr.get(path) ?? '') + data.message).slice(-4000));
        yield data.message;
        break;
      case 'test:stdout':
        yield data.message;
        break;
      case 'test:diagnostic':
        if (data.message.includes('coverage')) yield `${data.message}\n`;
        break;
      case 'test:start':
        suites.splice(data.nesting, Infinity, data.name);
        break;
      case 'test:dequeue':
        if (isFile) write('start', { file });
        break;
      case 'test:complete':
        if (isFile) write('stop', { file });
        break;
      case 'test:pass':
      case 'test:fail':
        if (isFile) recordFile(write, path, data.details?.error, stderr.get(path));
        else recordTest(write, { file, name: [...suites.slice(0, data.nesting), data.name].join(' > ') }, data);
    }
  }
  write('end');
};
