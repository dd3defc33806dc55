import { posix } from 'node:path';
import { type Finding, clip, formatFinding } from '@signoff/core';
import type { RunResult } from '@signoff/supervisor';
import { plain } from '../view/plain.js';

/** GitHub shows this many annotations of each level for a step, and drops the rest. */
const MAX_PER_LEVEL = 10;
const MAX_MESSAGE_LENGTH = 4000;

export interface Annotation {
  level: 'error' | 'warning';
  title: string;
  message: string;
  path?: string;
  line?: number;
  endLine?: number;
}

function fromFinding(title: string, finding: Finding): Annotation {
  const { severity, path, line } = finding;
  const message = formatFinding({ ...finding, path: undefined });
  return { level: severity === 'must_fix' ? 'error' : 'warning', title, message, path, line };
}

/** One annotation for each stretch of neighbouring lines. */
function linesNotRun(changedLines: RunResult['changedLines']): Annotation[] {
  const stretches: Annotation[] = [];
  for (const { path, line } of changedLines?.missed ?? []) {
    const last = stretches.at(-1);
    if (last?.path === path && last.endLine === line - 1) {
      last.endLine = line;
      continue;
    }
    const message = 'No test runs this changed code.';
    stretches.push({ level: 'warning', title: 'Not tested', message, path, line, endLine: line });
  }
  return stretches;
}

/** The most important of each level come first. */
export function annotationsOf({ unmet, checks, reviews, changedLines }: RunResult): Annotation[] {
  const reasons = unmet.map(({ reason }) => reason).join('\n');
  return [
    ...(reasons ? [{ level: 'error' as const, title: 'Not signed off', message: reasons }] : []),
    ...checks.flatMap(({ failedTests = [] }) => failedTests.map((test) => fromFinding('Failing test', test))),
    ...checks.flatMap(({ name, status, findings = [] }) =>
      // What a check that passes has found, or the user has allowed, is no error.
      findings.map((finding) =>
        fromFinding(name, status === 'pass' ? { ...finding, severity: 'nice_to_have' } : finding),
      ),
    ),
    ...reviews.flatMap(({ agent, findings }) => findings.map((finding) => fromFinding(agent, finding))),
    ...linesNotRun(changedLines),
  ];
}

export function withinLimits(annotations: readonly Annotation[]): Annotation[] {
  const levels = ['error', 'warning'];
  return levels.flatMap((wanted) => annotations.filter(({ level }) => level === wanted).slice(0, MAX_PER_LEVEL));
}

const escapeMessage = (text: string): string => plain(text).replace(/[%\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => escapeMessage(text).replace(/[:,]/g, encodeURIComponent);

/** One line. `folder` is where the project lies in its repository, from whose top GitHub counts paths. */
export function workflowCommand({ level, title, message, path, line, endLine }: Annotation, folder = ''): string {
  const place = path === undefined ? {} : { file: posix.join(folder, path), line, endLine };
  const properties = Object.entries({ title: `Signoff: ${title}`, ...place }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escapeProperty(String(value))}`,
  );
  return `::${level} ${properties.join(',')}::${escapeMessage(clip(message, MAX_MESSAGE_LENGTH))}\n`;
}
