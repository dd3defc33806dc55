import { z } from 'zod';
import type { ReportedTest } from '../results.js';
import { jsonLines } from './events.js';
import { shim, type Runner } from './runner.js';

// GOFLAGS=-json would reach `go vet` too, which then exits with 0 whatever it finds.
const WITH_JSON = `[ "$1" = test ] || exec "$real" "$@"
shift
report=$(mktemp "$hooks/reports/go.XXXXXX")
SIGNOFF_IN_RUNNER=1 "$real" test -json -count=1 "$@" >"$report"
status=$?
cat "$report"
exit $status`;

const event = z.object({
  Action: z.string(),
  Package: z.string().default(''),
  Test: z.string().optional(),
  Output: z.string().default(''),
});
const STATUS: Record<string, ReportedTest['status']> = {
  run: 'unrun',
  pass: 'passed',
  fail: 'failed',
  skip: 'skipped',
};

export const go: Runner = {
  name: 'go',
  command: /(^|\s)go\s+test\b/,
  files: shim('go', WITH_JSON),
  parse(text) {
    const tests = new Map<string, ReportedTest>();
    const output = new Map<string, string>();
    const open = new Set<string>();
    const failing = new Set<string>();
    for (const { Action, Package, Test, Output } of jsonLines(text, event)) {
      const name = Test ? `${Package}::${Test}` : Package;
      const status = STATUS[Action];
      if (!/^(=== |\s*--- )/.test(Output)) output.set(name, ((output.get(name) ?? '') + Output).slice(0, 8000));
      if (Action === 'start') open.add(Package);
      if (!status) continue;
      if (Test) tests.set(name, { name, status, message: status === 'failed' ? output.get(name) : undefined });
      else open.delete(Package);
      if (status !== 'failed') continue;
      // The compiler's messages belong to no package.
      const message = `${output.get('') ?? ''}${output.get(name) ?? ''}`;
      if (!Test && !failing.has(Package)) tests.set(name, { name, status, broken: true, message });
      failing.add(Package);
    }
    const running = [...tests.values()].filter((test) => test.status === 'unrun').map((test) => test.name);
    return { tests: [...tests.values()], complete: open.size === 0, running };
  },
};
