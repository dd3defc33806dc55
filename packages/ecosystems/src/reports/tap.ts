import type { Report, ReportedTest } from '../contracts/results.js';

const POINT = /^( *)(not )?ok\b(?: +\d+)?(?: +-)? *(.*?)(?:(?:^| +)# *(skip|todo|time=).*)?$/i;
const SUBTEST = /^( *)# Subtest: (.*)/;
const PLAN = /^1\.\.(\d+)/;
const TOTALS = /^(tests|pass|fail|skip|todo) +\d+$|^ok$/;
const INDENT = 4;

interface Point {
  depth: number;
  title: string;
  status: ReportedTest['status'];
}

function parsePoint(line: string): Point | undefined {
  const match = POINT.exec(line);
  if (!match) return undefined;
  const [, spaces = '', not, title = '', directive] = match;
  const outcome = not ? 'failed' : 'passed';
  const isSkipped = directive !== undefined && directive !== 'time=';
  return { depth: spaces.length / INDENT, title, status: isSkipped ? 'skipped' : outcome };
}

/** Test points, each named by its subtests. With `byComment`, the points below a comment are one test's assertions. */
export function parseTap(text: string, { byComment = false } = {}): Report {
  const tests: ReportedTest[] = [];
  const subtests: string[] = [];
  let group: ReportedTest | undefined;
  /** The test that a YAML block would explain. */
  let lastFailure: ReportedTest | undefined;
  let inYaml = false;
  let planned: number | undefined;
  let points = 0;

  const addPoint = ({ depth, title, status }: Point): void => {
    if (depth === 0) points += 1;
    const test = group ?? { name: [...subtests.slice(0, depth), title || 'unnamed'].join(' > '), status };
    if (!group) tests.push(test);
    lastFailure = status === 'failed' ? test : undefined;
    if (status !== 'failed') return;
    test.status = status;
    test.message = group ? `${group.message ?? ''}\n${title}` : '';
  };

  for (const line of text.split(/\r?\n/)) {
    if (inYaml || /^\s+---$/.test(line)) {
      inYaml = !/^\s+\.\.\.$/.test(line);
      if (lastFailure && inYaml) lastFailure.message += `\n${line}`;
      continue;
    }
    const plan = PLAN.exec(line)?.[1];
    const [, indent = '', subtest] = SUBTEST.exec(line) ?? [];
    const comment = /^# (.*)/.exec(line)?.[1];
    const point = parsePoint(line);
    if (plan) {
      planned = Number(plan);
    } else if (subtest) {
      subtests.splice(indent.length / INDENT, Infinity, subtest);
    } else if (byComment && comment && !TOTALS.test(comment)) {
      const name = comment.replace(/^(SKIP|TODO) /, '');
      group = { name, status: name === comment ? 'passed' : 'skipped' };
      tests.push(group);
    } else if (point) {
      addPoint(point);
    }
  }
  return { tests, complete: planned === points, running: planned === undefined && group ? [group.name] : [] };
}

/** Whether a command's output is a TAP stream, for runners that have no hook. */
export function isTap(output: string): boolean {
  return /^1\.\.\d+\s*$/m.test(output) && /^(not )?ok \d/m.test(output);
}
