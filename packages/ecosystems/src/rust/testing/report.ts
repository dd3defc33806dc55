import { stripVTControlCharacters } from 'node:util';
import type { Report, ReportedTest } from '../../contracts/results.js';

const BINARY_START = /^(?= +(?:Running|Doc-tests) )/m;
const BINARY_NAME = /^ +Running .*?([\w-]+)-[0-9a-f]{16}|^ +Doc-tests (\S+)/;
/** A function's path, or the place of an example in the documentation. Output may have come before it on the line. */
const TEST_START = /test (\S+|\S+ - .*?\(line \d+\)(?: - compile(?: fail)?)?)(?: - should panic)? \.\.\. /g;
const ANNOUNCED = /^running (\d+) tests?$/gm;
const TOTALS = /test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/g;
const FAILURE_LIST = /^failures:\n((?: {4}.*\n)+)\ntest result:/gm;

/**
 * Stable Rust has no machine-readable report, and what a test's child process prints lands in the middle of the lines.
 * So the names come from those lines, the failures from the list at the end, and both are held against the totals.
 */
export function parseCargoReport(text: string): Report {
  const sections = stripVTControlCharacters(text).split(BINARY_START);
  const binaries = sections.filter((section) => section.search(ANNOUNCED) >= 0).map(parseBinary);
  return { tests: binaries.flatMap(({ tests }) => tests), complete: binaries.every(({ complete }) => complete) };
}

function parseBinary(section: string): Report {
  const [, binary, crate] = BINARY_NAME.exec(section) ?? [];
  // What failing tests printed is shown again from here to the totals.
  const progress = section.replace(/^(failures|successes):$[^]*?^(?=test result:)/gm, '');
  const sumOf = (pattern: RegExp, group: number): number =>
    [...progress.matchAll(pattern)].reduce((sum, match) => sum + Number(match[group]), 0);
  const [passed, failed, ignored] = [sumOf(TOTALS, 1), sumOf(TOTALS, 2), sumOf(TOTALS, 3)];
  const finished = progress.search(TOTALS) >= 0 && passed + failed + ignored === sumOf(ANNOUNCED, 1);
  const failures = [...section.matchAll(FAILURE_LIST)].flatMap(([, list = '']) => list.trim().split(/\n +/));

  const starts = [...progress.matchAll(TEST_START)];
  const tests = starts.map(({ 0: start, 1: name = '', index }, position): ReportedTest => {
    const rest = progress.slice(index + start.length, starts[position + 1]?.index).split('\ntest result:')[0] ?? '';
    const isFailure =
      failures.includes(name.replace(/ - compile( fail)?$/, '')) || (!finished && rest.startsWith('FAILED'));
    return {
      name: `${binary ?? crate ?? 'crate'}::${name.replace(/ ?\(line \d+\)/, '')}`,
      status: isFailure ? 'failed' : statusBy(rest, finished, ignored),
      message: section.split(`---- ${name} stdout ----\n`)[1]?.split(/^(?:---- |failures:$)/m)[0],
    };
  });
  const allNamed = tests.length >= passed + failed + ignored && failures.length === failed;
  return { tests, complete: finished && allNamed };
}

/** `rest` is all that was printed from a test's name to the next. */
function statusBy(rest: string, finished: boolean, ignoredCount: number): ReportedTest['status'] {
  if (rest.startsWith('ok')) return 'passed';
  if (rest.startsWith('ignored') || (ignoredCount > 0 && /ignored(,.*)?$/m.test(rest))) return 'skipped';
  return finished ? 'passed' : 'unrun';
}
