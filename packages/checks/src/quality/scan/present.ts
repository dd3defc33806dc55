import { type CheckResult, type Finding, formatFinding, oneLine } from '@signoff/core';
import type { Scan } from './scan-change.js';
import type { Issue } from './scanner.js';

const MOST_FINDINGS = 100;
const MOST_DETAILS = 30;
const UNSILENCED =
  'Suppression comments and linter settings that came with this change were not applied: mend the code instead.';
const RISKS = ['high', 'medium', 'low', undefined];

export function asFinding({ path, line, rule, risk, message }: Issue, mustFix: boolean): Finding {
  const severity = mustFix ? 'must_fix' : 'nice_to_have';
  return { severity, path, line, rule, ...(risk && { risk }), message: oneLine(message, 300) };
}

/** The findings, worst first and bounded, and the same as text for the author. */
export function present(all: Finding[], scans: Scan[]): Pick<CheckResult, 'findings' | 'details'> {
  const rank = ({ severity, risk }: Finding): number =>
    (severity === 'must_fix' ? 0 : RISKS.length) + RISKS.indexOf(risk);
  const findings = all.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_FINDINGS);
  if (findings.length === 0) return { findings };
  // On a failure the author's attention belongs to what causes it.
  const failing = all.filter(({ severity }) => severity === 'must_fix').length || all.length;
  const lines = findings.slice(0, Math.min(failing, MOST_DETAILS)).map(formatFinding);
  if (failing > MOST_DETAILS) lines.push(`... and ${failing - MOST_DETAILS} more.`);
  if (scans.some(({ unsilenced }) => unsilenced)) lines.push(UNSILENCED);
  return { findings, details: lines.join('\n') };
}

/** Keeps 0.7 × 1 + 0.3 from being 0.9999999999999999. */
export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;
