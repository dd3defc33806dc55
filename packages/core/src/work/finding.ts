export interface Finding {
  severity: 'must_fix' | 'nice_to_have';
  message: string;
  path?: string;
  line?: number;
  /** The rule of the linter or scanner that found it, such as `B602`. */
  rule?: string;
  /** For a security finding: the scanner's severity, or how exploitable the Security Agent thinks it is. */
  risk?: 'high' | 'medium' | 'low';
  /** The path of the Tester's test for it. */
  test?: string;
  /** That test, and how it failed when it was run again. */
  proof?: { content: string; failure: string };
}

export interface Verdict {
  approved: boolean;
  findings: Finding[];
  /** From 0 to 1. */
  score?: number;
}

/** `path:line: message`, the form that editors and terminals link. */
export function formatFinding({ path, line, rule, risk, message, test, proof }: Finding): string {
  const place = path ? `${path}${line ? `:${line}` : ''}: ` : '';
  return `${place}${rule ? `${rule} ` : ''}${risk ? `(${risk} risk) ` : ''}${message}${proof ? ` (${test} fails)` : ''}`;
}

/** The tests that prove these findings, each once. */
export function proofsOf(findings: readonly Finding[]): { path: string; content: string; failure: string }[] {
  const proofs = findings.flatMap(({ test, proof }) => (test && proof ? [{ path: test, ...proof }] : []));
  return [...new Map(proofs.map((proof) => [proof.path, proof])).values()];
}
