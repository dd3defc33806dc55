import { shim, type Runner } from './runner.js';

const REPORT = String.raw`
const { appendFileSync } = require('node:fs');
const { join } = require('node:path');
const { stringify } = JSON;

exports.run = require('./run.json');
exports.path = (runner) => join(__dirname, 'reports', runner + '.' + process.hrtime.bigint() + '-' + process.pid);
exports.text = (runner) => {
  const file = exports.path(runner);
  return (text) => appendFileSync(file, text);
};
exports.events = (runner) => {
  const write = exports.text(runner);
  return (event, fields) => write(stringify({ event, ...fields }) + '\n');
};
/** From here on, what this process starts is a test's own business, and runs as it would without us. */
exports.enterRunner = () => {
  process.env.SIGNOFF_IN_RUNNER = '1';
  const ours = /--require "[^"]*signoff-hooks-.*?--test-reporter-destination=stdout( --test-reporter-destination=stdout)?/;
  const rest = (process.env.NODE_OPTIONS ?? '').replace(ours, '').trim();
  if (rest) process.env.NODE_OPTIONS = rest;
  else delete process.env.NODE_OPTIONS;
};
`;

const preload = (rows: string): string => String.raw`
const report = require('./report.cjs');
if (require('node:worker_threads').isMainThread && !process.env.SIGNOFF_IN_RUNNER) {
  // nyc before version 15 starts each script through a wrapper.
  const script = process.argv.slice(1, 3).find((word) => !word.includes('node-spawn-wrap')) ?? '';
  const runner = [${rows}].find(([pattern]) => pattern.test(script));
  if (process.env.NODE_TEST_CONTEXT) require('./node-test-child.cjs');
  else if (runner) {
    const end = process.argv.indexOf('--');
    process.argv.splice(end < 0 ? process.argv.length : end, 0, ...runner[1](report.run));
    report.enterRunner();
  } else if (!process.execArgv.some((flag) => /^--test($|-reporter)/.test(flag))) require('./tap.cjs')('tap');
}
`;

// Scripts often set NODE_OPTIONS outright, which would drop ours. And Node wants a destination for every reporter.
const KEEP_OPTIONS = `case $NODE_OPTIONS in *"$hooks"*) ;; *) NODE_OPTIONS="$(cat "$hooks/node-options") $NODE_OPTIONS" ;; esac
case "$* $NODE_OPTIONS" in *--test-reporter-destination*--test-reporter-destination*) ;; *)
  case " $*" in *" --test-reporter"*) NODE_OPTIONS="$NODE_OPTIONS --test-reporter-destination=stdout" ;; esac
esac
export NODE_OPTIONS
exec "$real" "$@"`;

export function nodeOptions(hooks: string): string {
  const at = (name: string): string => JSON.stringify(`${hooks}/${name}`);
  return `--require ${at('preload.cjs')} --test-reporter=${at('node-test.cjs')} --test-reporter-destination=stdout`;
}

/** What the Node runners share: a preloaded file that recognises a runner's process and gives it our arguments. */
export function nodeHook(runners: readonly Runner[], hooks: string): Record<string, string> {
  const rows = runners.flatMap(({ node }) => (node ? [`[${node.script}, ${node.arguments}]`] : []));
  return {
    'report.cjs': REPORT,
    'preload.cjs': preload(rows.join(',\n')),
    'node-options': nodeOptions(hooks),
    ...shim('node', KEEP_OPTIONS),
  };
}
