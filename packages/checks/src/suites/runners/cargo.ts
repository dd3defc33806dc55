import type { ReportedTest } from '../results.js';
import { shim, type Runner } from './runner.js';

const TO_FILE = `[ "$1" = test ] || exec "$real" "$@"
shift
case " $* " in *" --no-fail-fast "*) ;; *) set -- --no-fail-fast "$@" ;; esac
report=$(mktemp "$hooks/reports/cargo.XXXXXX")
for word; do shift; case $word in -q | --quiet) ;; *) set -- "$@" "$word" ;; esac; done
SIGNOFF_IN_RUNNER=1 CARGO_TERM_COLOR=never "$real" test "$@" >"$report" 2>&1
status=$?
cat "$report"
exit $status`;

/** Stable Rust has no machine-readable report, so each binary's lines are checked against the count that it announces. */
export const cargo: Runner = {
  name: 'cargo',
  command: /(^|\s)cargo\s+test\b/,
  files: shim('cargo', TO_FILE),
  parse(text) {
    const tests: ReportedTest[] = [];
    let complete = true;
    for (const section of text
      .split(/^(?= +(?:Running|Doc-tests) )/m)
      .filter((part) => /^running \d+ test/m.test(part))) {
      const target = /^ +Running .*?([\w-]+)-[0-9a-f]{16}|^ +Doc-tests (\S+)/.exec(section);
      const [results = ''] = section.split(/^failures:$/m);
      const lines = [...results.matchAll(/^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm)];
      const announced = [...results.matchAll(/^running (\d+) test/gm)].reduce(
        (sum, [, count]) => sum + Number(count),
        0,
      );
      if (lines.length !== announced || !/^test result: /m.test(section)) complete = false;
      for (const [, name = '', outcome] of lines) {
        tests.push({
          name: `${target?.[1] ?? target?.[2] ?? 'crate'}::${name.replace(/ ?\(line \d+\)/, '')}`,
          status: outcome === 'ok' ? 'passed' : outcome === 'FAILED' ? 'failed' : 'skipped',
          message: section.split(`---- ${name} stdout ----\n`)[1]?.split(/^(?:---- |failures:$)/m)[0],
        });
      }
    }
    return { tests, complete };
  },
};
