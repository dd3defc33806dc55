// What the hooks for Node's runners share: the settings of this run, and the files that reports go to.
const { appendFileSync } = require('node:fs');
const { join } = require('node:path');

// Tests may replace it.
const { stringify } = JSON;

const OUR_OPTIONS = /--require "[^"]*signoff-hooks-.*?( --test-reporter-destination=stdout){1,2}/;

exports.run = require('../run.json');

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

/** From here on, what this process starts is a test's own business, and runs as it would without us. */
exports.enterRunner = () => {
  process.env.SIGNOFF_IN_RUNNER = '1';
  const theirs = (process.env.NODE_OPTIONS ?? '').replace(OUR_OPTIONS, '').trim();
  if (theirs) process.env.NODE_OPTIONS = theirs;
  else delete process.env.NODE_OPTIONS;
};
