export interface Finding {
  severity: 'must_fix' | 'nice_to_have';
  message: string;
  path?: string;
  line?: number;
  /** The rule of the linter or scanner that found it, such as `B602`. */
  rule?: string;
  /** For a security finding: the scanner's severity, or how exploitable the Security Agent thinks it is. */
  risk?: 'high' | 'medium' | 'low';
}

export interface Verdict {
  approved: boolean;
  findings: Finding[];
  /** From 0 to 1. */
  score?: number;
}

/** `path:line: message`, the form that editors and terminals link. */
export function formatFinding({ path, line, rule, risk, message }: Finding): string {
  const place = path ? `${path}${line ? `:${line}` : ''}: ` : '';
  return `${place}${rule ? `${rule} ` : ''}${risk ? `(${risk} risk) ` : ''}${message}`;
}
