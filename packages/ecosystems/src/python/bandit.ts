import { z } from 'zod';
import type { Issue, Scanner } from '../contracts/scanning.js';
import { asArguments, readReport } from '../shared/scanners.js';
import { pipProgram } from './pip-program.js';

const banditReport = z.object({
  errors: z.array(z.object({ filename: z.string() })),
  results: z.array(
    z.object({
      filename: z.string(),
      line_number: z.number(),
      test_id: z.string(),
      issue_severity: z.string(),
      issue_text: z.string(),
    }),
  ),
});

const RISKS: Record<string, Issue['risk']> = { HIGH: 'high', MEDIUM: 'medium' };
const ASSERT = 'B101';
/** These messages quote the password. */
const PASSWORD_RULES = /^B10[567]$/;
const UNREADABLE = 'bandit cannot parse this file, so it could hide anything. Fix its syntax.';

export const bandit: Scanner = {
  name: 'bandit',
  program: pipProgram('bandit'),
  async scan({ files, run, belongsToTests }) {
    // By default it skips any path that contains ".git" or "CVS", such as .github/release.py.
    const flags = ['--format=json', '--quiet', '--exit-zero', '--exclude=//'];
    const { errors, results } = readReport('bandit', banditReport, await run([...flags, ...asArguments(files)], [0]));
    const found = results.map(({ filename, line_number, test_id: rule, issue_severity, issue_text }): Issue => ({
      path: filename.replace(/^(\.\/)+/, ''),
      line: line_number,
      rule,
      risk: RISKS[issue_severity] ?? 'low',
      message: PASSWORD_RULES.test(rule) ? 'Possible hardcoded password.' : issue_text,
    }));
    const unread = errors.map(({ filename }) => filename.replace(/^(\.\/)+/, ''));
    return {
      issues: [
        ...found.filter(({ rule, path }) => rule !== ASSERT || !belongsToTests(path)),
        ...unread.map((path): Issue => ({ path, line: 1, rule: 'not-scanned', risk: 'high', message: UNREADABLE })),
      ],
      notes: unread.map((path) => `Not scanned, as bandit cannot parse it: ${path}.`),
    };
  },
};
