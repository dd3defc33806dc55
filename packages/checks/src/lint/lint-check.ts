import { type Check, type CheckResult, plural } from '@signoff/core';
import type { Workspace } from '@signoff/workspace';
import { asFinding, presentFindings } from '../scan/findings.js';
import { type Language, lintersFor } from '../scan/languages.js';
import type { Scan } from '../scan/scan-change.js';
import { scanCheck } from '../scan/scan-check.js';
import { rounded } from '../scores/numbers.js';

export interface LintOptions {
  /** The language whose tools must be there at the start. By default, those of the repository. */
  language?: Language;
}

const PASS_RATING = 8;

/** Out of 10, by the points of the new issues for each statement. */
function ratingOf({ issues, statements }: Scan): number {
  const points = issues.reduce((sum, issue) => sum + (issue.points ?? 0), 0);
  return rounded(Math.max(0, 10 - (10 * points) / Math.max(1, statements)));
}

function judge(scans: Scan[]): CheckResult {
  const issues = scans.flatMap((scan) => scan.issues);
  const rating = Math.min(10, ...scans.map(ratingOf));
  const unclean = issues.filter(({ mustBeClean }) => mustBeClean);
  const findings = scans.flatMap((scan) => {
    const low = ratingOf(scan) < PASS_RATING;
    return scan.issues.map((issue) => asFinding(issue, low || issue.mustBeClean === true));
  });
  const tools = [...new Set(issues.map(({ tool }) => tool))].join(' and ');
  const found = issues.length > 0 ? `${plural(issues.length, 'new finding')} from ${tools}` : 'no new findings';
  const needed = rating < PASS_RATING ? ` (${PASS_RATING.toFixed(1)} needed)` : '';
  return {
    status: rating >= PASS_RATING && unclean.length === 0 ? 'pass' : 'fail',
    summary: scans.length > 0 ? `Rated ${rating.toFixed(2)}/10${needed}, ${found}` : 'No changed source to lint',
    score: rounded(0.07 * rating + (unclean.length === 0 ? 0.3 : 0)),
    metrics: {
      rating,
      findings: issues.length,
      mustFix: findings.filter(({ severity }) => severity === 'must_fix').length,
    },
    ...presentFindings(findings, scans),
  };
}

/** Lints the changed source, counting only the findings that the change brought. */
export function lintCheck(workspace: Workspace, { language }: LintOptions = {}): Check {
  return scanCheck(workspace, {
    name: 'lint',
    language,
    forgiveEditedLines: true,
    scanners: (scanning, base) => lintersFor(workspace, scanning, base),
    judge: (scans) => Promise.resolve(judge(scans)),
  });
}
