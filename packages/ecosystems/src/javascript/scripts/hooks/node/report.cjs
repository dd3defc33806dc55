// What the hooks for Node's runners share: the settings of this run, and the files that reports go to.
const { appendFileSync, existsSync } = require('node:fs');
const { join } = require('node:path');

// Tests may replace it.
const { stringify } = JSON;

const OUR_OPTIONS = /--require "[^"]*signoff-hooks-.*?( --test-reporter-destination=stdout){1,2}/;

exports.run = require('../run.json');

/** Whether this run measures which lines of JavaScript run. */
exports.measures = existsSync(join(__dirname, '../coverage/javascript'));

/** A new path for one report of `runner`. */
exports.path = (runner) => join(__dirname, '../reports', `${runner}.${process.hrtime.bigint()}-${process.pid}`);

exports.textWriter = (runner) => {
  const file = exports.path(runner);
  return (text) => appendFileSync(file, text);
};

exports.eventWriter = (runner) => {
  const write = exports.textWriter(runner);
  return (event, fields) => write(`${stringify({ event, ...fields })}\n`);
};

/** From here on, what this process starts is a test's own business, and is only measured. */
exports.enterRunner = () => {
  process.env.SIGNOFF_IN_RUNNER = '1';
  const kept = exports.measures ? `--require ${stringify(join(__dirname, 'coverage.cjs'))}` : '';
  const options = (process.env.NODE_OPTIONS ?? '').replace(OUR_OPTIONS, () => kept).trim();
  if (options) process.env.NODE_OPTIONS = options;
  else delete process.env.NODE_OPTIONS;
};
