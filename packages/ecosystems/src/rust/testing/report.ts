import type { Report, ReportedTest } from '../../contracts/results.js';

const BINARY_START = /^(?= +(?:Running|Doc-tests) )/m;
const BINARY_NAME = /^ +Running .*?([\w-]+)-[0-9a-f]{16}|^ +Doc-tests (\S+)/;
const RESULT = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm;
const STATUS: Record<string, ReportedTest['status']> = { ok: 'passed', FAILED: 'failed' };

/** Stable Rust has no machine-readable report, so each binary's lines are checked against the count that it announces. */
export function parseCargoReport(text: string): Report {
  const sections = text.split(BINARY_START).filter((section) => /^running \d+ test/m.test(section));
  const binaries = sections.map(parseBinary);
  return { tests: binaries.flatMap(({ tests }) => tests), complete: binaries.every(({ complete }) => complete) };
}

function parseBinary(section: string): Report {
  const [, binary, crate] = BINARY_NAME.exec(section) ?? [];
  const [results = ''] = section.split(/^failures:$/m);
  const tests = [...results.matchAll(RESULT)].map(([, name = '', outcome = '']) => ({
    name: `${binary ?? crate ?? 'crate'}::${name.replace(/ ?\(line \d+\)/, '')}`,
    status: STATUS[outcome] ?? 'skipped',
    message: section.split(`---- ${name} stdout ----\n`)[1]?.split(/^(?:---- |failures:$)/m)[0],
  }));
  let announced = 0;
  for (const [, count] of results.matchAll(/^running (\d+) test/gm)) announced += Number(count);
  return { tests, complete: tests.length === announced && /^test result: /m.test(section) };
}
