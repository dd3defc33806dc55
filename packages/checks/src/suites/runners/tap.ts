import type { Report, ReportedTest } from '../results.js';
import type { Runner } from './runner.js';

const COPY_STREAM = String.raw`
const report = require('./report.cjs');

/** Copies this process's output to a report, from the line that declares it to be TAP. */
module.exports = (runner) => {
  const { get } = Object.getOwnPropertyDescriptor(process, 'stdout');
  let stream, copy;
  // Opening stdout changes how a shared pipe behaves, so wait until the program does it.
  const watched = () => {
    const { write } = (stream = get.call(process));
    stream.write = function (chunk, ...rest) {
      if (!copy && /^\s*TAP version \d/.test(String(chunk.slice(0, 20)))) {
        const isTape = Object.keys(require.cache).some((file) => /\/node_modules\/tape\//.test(file));
        copy = report.text(isTape ? 'tape' : runner);
        report.enterRunner();
      }
      copy?.(chunk);
      return write.call(this, chunk, ...rest);
    };
    return stream;
  };
  if (get) Object.defineProperty(process, 'stdout', { configurable: true, enumerable: true, get: () => stream ?? watched() });
};
`;

const POINT = /^( *)(not )?ok\b(?: +\d+)?(?: +-)? *(.*?)(?:(?:^| +)# *(skip|todo|time=).*)?$/i;
const TOTALS = /^(tests|pass|fail|skip|todo) +\d+$|^ok$/;

/** Test points, each named by its subtests. With `byComment`, the points below a comment are one test's assertions. */
export function parseTap(text: string, byComment = false): Report {
  const tests: ReportedTest[] = [];
  const subtests: string[] = [];
  let group: ReportedTest | undefined;
  let diagnosed: ReportedTest | undefined;
  let [points, plan, inYaml] = [0, -1, false];
  for (const line of text.split(/\r?\n/)) {
    if (inYaml || /^\s+---$/.test(line)) {
      inYaml = !/^\s+\.\.\.$/.test(line);
      if (diagnosed && inYaml) diagnosed.message += `\n${line}`;
      continue;
    }
    const [, indent, subtest] = /^( *)# Subtest: (.*)/.exec(line) ?? [];
    const comment = /^# (.*)/.exec(line)?.[1];
    const point = POINT.exec(line);
    if (/^1\.\.\d+/.test(line)) plan = parseInt(line.slice(3));
    else if (subtest) subtests.splice((indent?.length ?? 0) / 4, Infinity, subtest);
    else if (byComment && comment && !TOTALS.test(comment)) {
      const name = comment.replace(/^(SKIP|TODO) /, '');
      tests.push((group = { name, status: name === comment ? 'passed' : 'skipped' }));
    } else if (point) {
      const [, spaces = '', not, title = '', directive] = point;
      if (!spaces) points += 1;
      const status = directive && directive !== 'time=' ? 'skipped' : not ? 'failed' : 'passed';
      const name = [...subtests.slice(0, spaces.length / 4), title || 'unnamed'].join(' > ');
      const test: ReportedTest = group ?? { name, status };
      if (!group) tests.push(test);
      else if (status === 'failed') group.status = status;
      diagnosed = status === 'failed' ? test : undefined;
      if (diagnosed) diagnosed.message = group ? `${group.message ?? ''}\n${title}` : '';
    }
  }
  return { tests, complete: plan === points, running: plan < 0 && group ? [group.name] : [] };
}

/** Whether a command's output is a TAP stream, for runners that are not Node programs. */
export function isTap(output: string): boolean {
  return /^1\.\.\d+\s*$/m.test(output) && /^(not )?ok \d/m.test(output);
}

export const tap: Runner = {
  name: 'tap',
  files: { 'tap.cjs': COPY_STREAM },
  node: {
    script: /\/(\.bin\/tap|tap\/(bin\/run\.js|dist\/esm\/run\.mjs))$/,
    arguments: `() => (require('./tap.cjs')('tap'), [])`,
  },
  parse: (text) => parseTap(text),
};

export const tape: Runner = { name: 'tape', command: /(^|[\s/])tape(\s|$)/, parse: (text) => parseTap(text, true) };
