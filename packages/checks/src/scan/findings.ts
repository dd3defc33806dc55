import { type CheckResult, type Finding, formatFinding, listLines, oneLine } from '@signoff/core';
import type { Issue } from '@signoff/ecosystems';
import type { Scan } from './scan-change.js';
import { hideSecrets } from './secrets.js';

const MAX_FINDINGS = 100;
const MAX_DETAILS = 30;
const SUPPRESSIONS_IGNORED =
  'Suppression comments and linter settings that came with this change were not applied: fix the code instead.';
const RISKS = ['high', 'medium', 'low', undefined];

export function asFinding({ path, line, rule, risk, message }: Issue, mustFix: boolean): Finding {
  const severity = mustFix ? 'must_fix' : 'nice_to_have';
  return { severity, path, line, rule, ...(risk && { risk }), message: oneLine(hideSecrets(message), 300) };
}

/** The findings, worst first and bounded, and the same as text for the author. */
export function presentFindings(all: Finding[], scans: Scan[]): Pick<CheckResult, 'findings' | 'details'> {
  const rank = ({ severity, risk }: Finding): number =>
    (severity === 'must_fix' ? 0 : RISKS.length) + RISKS.indexOf(risk);
  const sorted = all.toSorted((a, b) => rank(a) - rank(b));
  const findings = sorted.slice(0, MAX_FINDINGS);
  if (findings.length === 0) return { findings };
  // On a failure the author's attention belongs to what causes it.
  const mustFix = sorted.filter(({ severity }) => severity === 'must_fix');
  const lines = listLines((mustFix.length > 0 ? mustFix : sorted).map(formatFinding), MAX_DETAILS);
  if (scans.some((scan) => scan.ignoredSuppressions)) lines.push(SUPPRESSIONS_IGNORED);
  return { findings, details: lines.join('\n') };
}
