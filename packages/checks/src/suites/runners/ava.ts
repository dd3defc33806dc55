import type { Runner } from './runner.js';
import { parseTap } from './tap.js';

const NOT_A_TEST =
  /^(\w*Error\b|Uncaught exception in|Unhandled rejection in|No tests found in|Couldn.t find any)|exited (with|due to)|hook( for .*)?$/;

export const ava: Runner = {
  name: 'ava',
  command: /(^|[\s/])ava(\s|$)/,
  node: {
    script: /\/(\.bin\/ava|ava\/(entrypoints\/)?cli\.m?js)$/,
    arguments: `() => (require('./tap.cjs')('ava'), process.argv.some((word) => /^(-t|--tap)$/.test(word)) ? [] : ['--tap'])`,
  },
  parse(text) {
    const report = parseTap(text);
    // AVA puts the file before a title only while there are several files, so a new file would rename every test.
    const tests = report.tests.map((test) => ({
      ...test,
      name: test.name.replace(/^.* \u203a /, ''),
      broken: test.status === 'failed' && NOT_A_TEST.test(test.name),
    }));
    return { ...report, tests };
  },
};
