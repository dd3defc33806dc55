import { parseEvents } from './events.js';
import type { Runner } from './runner.js';

// Mocha's JSON reporter writes to a file only from version 9, and leaves nothing after a hang.
const REPORTER = String.raw`
const report = require('./report.cjs');

module.exports = function Reporter(runner) {
  const write = report.events('mocha');
  const identity = (test) => ({ file: test.file ?? test.parent?.file, name: test.titlePath?.().join(' > ') ?? test.fullTitle() });
  const chosen = (test) => (runner._grep?.test(test.fullTitle()) ?? true) !== Boolean(runner._invert);
  runner.on('start', () => runner.suite?.eachTest?.((test) => chosen(test) && write('found', identity(test))));
  runner.on('test', (test) => write('start', identity(test)));
  runner.on('pass', (test) => write('passed', identity(test)));
  runner.on('pending', (test) => write('skipped', identity(test)));
  runner.on('fail', (test, error) =>
    write('failed', { ...identity(test), broken: test.type === 'hook', message: String(error?.stack ?? error) }),
  );
  runner.on('end', () => write('end'));
};
`;

export const mocha: Runner = {
  name: 'mocha',
  command: /(^|[\s/])_?mocha(\.js)?(\s|$)/,
  files: { 'mocha.cjs': REPORTER },
  node: {
    script: /\/(\.bin|mocha\/bin)\/_?mocha(\.js)?$/,
    arguments: `({ bail }) => {
      const theirs = process.argv.findIndex((word) => /^(-R|--reporter)(=|$)/.test(word));
      if (theirs > 0) process.argv.splice(theirs, process.argv[theirs].includes('=') ? 1 : 2);
      return ['--reporter', require.resolve('./mocha.cjs'), ...(bail ? ['--bail'] : [])];
    }`,
  },
  parse: parseEvents,
};
