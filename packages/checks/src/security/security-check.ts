import type { Check, CheckResult } from '@signoff/core';
import type { Issue, ScanReport } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { asFinding, presentFindings } from '../scan/findings.js';
import type { Language } from '../scan/languages.js';
import type { Scan } from '../scan/scan-change.js';
import { scanCheck } from '../scan/scan-check.js';
import { rounded } from '../scores/numbers.js';
import { addedSecrets } from './added-secrets.js';

export interface SecurityOptions {
  /** The language whose scanner must be there at the start. By default, those of the repository. */
  language?: Language;
  /** Makes a missing scanner or an unsupported language a note, not an error. Secrets are still looked for. */
  optional?: boolean;
}

const MAX_MEDIUM = 2;

function judge(scans: Scan[], { issues: secrets, notes }: ScanReport, optional: boolean): CheckResult {
  const scanned = scans.flatMap((scan) => scan.issues).filter(({ rule }) => !optional || rule !== 'not-scanned');
  const issues = [...secrets, ...scanned];
  const count = (level: Issue['risk']): number => issues.filter(({ risk }) => risk === level).length;
  const high = count('high');
  const medium = count('medium');
  const low = count('low');
  const findings = issues.map((issue) =>
    asFinding(issue, issue.risk === 'high' || (issue.risk === 'medium' && medium > MAX_MEDIUM)),
  );
  const none = scans.length > 0 ? 'No new findings' : 'No secrets added; no source was scanned';
  return {
    status: high === 0 && medium <= MAX_MEDIUM ? 'pass' : 'fail',
    summary: issues.length > 0 ? `New findings: ${high} high, ${medium} medium, ${low} low` : none,
    score: rounded(Math.max(0, 1 - 0.3 * high - 0.1 * medium)),
    metrics: { high, medium, low, secrets: secrets.length },
    notes,
    ...presentFindings(findings, scans),
  };
}

/** Scans the changed source for weaknesses that the change brought, and every changed file for secrets. */
export function securityCheck(workspace: Workspace, { language, optional = false }: SecurityOptions = {}): Check {
  return scanCheck(workspace, {
    name: 'security-scan',
    language,
    optional,
    // An edit to a risky line may be what lets outside input reach it.
    forgiveEditedLines: false,
    scanners: ({ securityScanners }) => Promise.resolve(securityScanners),
    judge: async (scans, change) => judge(scans, await addedSecrets(change), optional),
  });
}
