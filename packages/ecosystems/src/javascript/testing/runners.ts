import type { Report } from '../../contracts/results.js';
import type { Hooks, Runner } from '../../contracts/testing.js';
import { parseEvents } from '../../reports/events.js';
import { parseJunit } from '../../reports/junit.js';
import { parseTap } from '../../reports/tap.js';
import { scriptPath } from '../../shared/scripts.js';
import { parseJestReport } from './jest-report.js';

const AVA_FAULT = /^(\w*Error\b|Uncaught exception in|Unhandled rejection in|No tests found in|Couldn.t find any)/;
const AVA_EXIT_OR_HOOK = /exited (with|due to)|hook( for .*)?$/;

function parseAvaReport(text: string): Report {
  const report = parseTap(text);
  const tests = report.tests.map((test) => ({
    ...test,
    // AVA puts the file before a title only while there are several files, so a new file would rename every test.
    name: test.name.replace(/^.* \u203a /, ''),
    broken: test.status === 'failed' && (AVA_FAULT.test(test.name) || AVA_EXIT_OR_HOOK.test(test.name)),
  }));
  return { ...report, tests };
}

/** Bun names a test's groups from the inside out. */
async function parseBunReport(text: string): Promise<Report> {
  return parseJunit(text, ({ file, classname = '', name = '' }, test) => {
    const groups = classname.split(/ (?:>|&gt;) /).toReversed();
    return { ...test, file, name: [...groups, name].filter(Boolean).join(' > ') };
  });
}

export const runners: readonly Runner[] = [
  {
    name: 'vitest',
    command: /(^|[\s/])vitest(\.mjs)?(\s|$)/,
    selects: true,
    stopsWatching: true,
    parse: parseJestReport,
  },
  {
    name: 'jest',
    command: /(^|[\s/])(jest(\.js)?|react-scripts test)(\s|$)/,
    selects: true,
    stopsWatching: true,
    parse: parseJestReport,
  },
  {
    name: 'node:test',
    command: /(^|[\s/])(node|tsx)\s(.*\s)?--test(\s|$)/,
    selects: true,
    stopsWatching: true,
    parse: parseEvents,
  },
  { name: 'mocha', command: /(^|[\s/])_?mocha(\.js)?(\s|$)/, selects: true, stopsWatching: true, parse: parseEvents },
  { name: 'ava', command: /(^|[\s/])ava(\s|$)/, stopsWatching: true, parse: parseAvaReport },
  { name: 'bun', command: /(^|\s)bun\s+(--\S+\s+)*test(\s|$)/, stopsWatching: true, parse: parseBunReport },
  { name: 'tape', command: /(^|[\s/])tape(\s|$)/, parse: (report) => parseTap(report, { byComment: true }) },
  { name: 'tap', parse: (report) => parseTap(report) },
];

function nodeOptions(folder: string): string {
  const script = (name: string): string => JSON.stringify(`${folder}/node/${name}`);
  const reporter = `--test-reporter=${script('node-test-reporter.cjs')} --test-reporter-destination=stdout`;
  return `--require ${script('preload.cjs')} ${reporter}`;
}

export const hooks: Hooks = {
  scripts: () => scriptPath('javascript', 'hooks'),
  files: ({ folder, extraFile = '' }) => ({ 'node/options': nodeOptions(folder), 'node/extra-file': extraFile }),
  variables: ({ folder }) => [
    { name: 'NODE_OPTIONS', value: nodeOptions(folder), separator: ' ' },
    // nyc before version 15 would write to the home folder.
    { name: 'SPAWN_WRAP_SHIM_ROOT', value: folder },
    // A task runner that replays a cached result starts no tests.
    { name: 'TURBO_FORCE', value: 'true' },
    { name: 'NX_SKIP_NX_CACHE', value: 'true' },
  ],
};
