// Loaded into every Node process that the test command starts. It recognises a runner and has it write a report.
const { isMainThread } = require('node:worker_threads');
const report = require('./report.cjs');

const LINTER = /\/node_modules\/(\.bin\/|@biomejs\/)?(eslint|prettier|xo|standard|tsd|oxlint|biome)(\/|$)/;
const NYC = /\/(\.bin\/nyc|nyc\/bin\/nyc\.js)$/;

function hookIntoRunner() {
  if (process.env.NODE_TEST_CONTEXT) {
    require('./node-test-child.cjs');
    return;
  }
  // nyc before version 15 starts each script through a wrapper.
  const script = process.argv.slice(1, 3).find((word) => !word.includes('node-spawn-wrap')) ?? '';
  if (report.run.skipLinters && LINTER.test(script)) process.exit(0);
  // nyc rewrites the source that it counts, and says where the lines went only when asked.
  if (report.measures && NYC.test(script)) process.argv.splice(2, 0, '--produce-source-map=true');
  const { runners, stopTsxWatching } = require('./runners.cjs');
  stopTsxWatching(script);
  const runner = runners.find((candidate) => candidate.script.test(script));
  if (runner) {
    const flags = runner.prepare(report.run);
    const endOfFlags = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length;
    process.argv.splice(endOfFlags, 0, ...flags);
    report.enterRunner();
    return;
  }
  const isNodeTest = process.execArgv.some((flag) => /^--test($|-reporter)/.test(flag));
  if (!isNodeTest) require('./copy-tap.cjs')('tap');
}

if (isMainThread && !process.env.SIGNOFF_IN_RUNNER) hookIntoRunner();
if (report.measures) require('./coverage.cjs');
