import type { Report } from '../results.js';

/**
 * How to get a report from one test runner. Flags appended to a test script often miss the runner, so each is reached
 * through the environment instead, and each of its processes writes `reports/NAME.UNIQUE` beside the hook files.
 */
export interface Runner {
  name: string;
  /** Matches a command that is sure to start this runner, so that a missing report is a failure. */
  command?: RegExp;
  /** Written to a fresh folder outside the workspace. Those in `bin/` come first on PATH. */
  files?: Record<string, string>;
  /** For a runner that is a Node program: a pattern for its script, and the source of a function giving more arguments. */
  node?: { script: RegExp; arguments: string };
  /** Whether it can be held to some test files. */
  selects?: boolean;
  parse(text: string): Report;
}

/** A script that stands in for `program` on PATH. In `body`, `$real` is the program and `$hooks` the hooks' folder. */
export function shim(program: string, body: string): Record<string, string> {
  const script = `#!/bin/sh
hooks=\${0%/bin/*} real= separators=$IFS IFS=:
for folder in $PATH; do
  case $folder in */signoff-hooks-*) continue ;; esac
  if [ -x "$folder/${program}" ] && [ ! -d "$folder/${program}" ]; then real=$folder/${program}; break; fi
done
IFS=$separators
[ -n "$real" ] || { echo "${program}: command not found" >&2; exit 127; }
[ -z "$SIGNOFF_IN_RUNNER" ] || exec "$real" "$@"
${body}
`;
  return { [`bin/${program}`]: script };
}
