import type { Report, ReportedTest } from '../../contracts/results.js';

const START = /^ +Start +(\d+): (.*)/;
const RESULT = /^ *\d+\/\d+ Test +#(\d+): .* \.{2,}[* ]*([A-Z].*?)(?: +[\d.]+ sec)?$/;
/** With --verbose, each line of a test's output has the test's number before it. */
const VERBOSE_OUTPUT = /^(\d+): (?!Test command:|Working Directory:|Test timeout computed)(.*)/;
const TOTALS = /^\d+% tests passed|^No tests were found/;
const GOOGLE_TEST = /\[ RUN {6}\] (\S+)\n([^]*?)(?:\[ +(OK|FAILED|SKIPPED) +\] \1(?=[\s,])|$)/g;
const GOOGLE_STATUS: Record<string, ReportedTest['status']> = { OK: 'passed', FAILED: 'failed', SKIPPED: 'skipped' };

interface Program {
  name: string;
  output: string;
  /** In CTest's words, such as `Passed` or `Not Run (Disabled)`. */
  result?: string;
}

/** For when CTest is started by its full path, as by `make test`. */
export function hasCtestResults(output: string): boolean {
  return output.split('\n').some((line) => RESULT.test(line));
}

/** Reads what CTest prints. Its JUnit report needs version 3.21, and cuts the tests' output short. */
export function parseCtestReport(text: string): Report {
  const programs: Program[] = [];
  let byNumber = new Map<string, Program>();
  /** With --output-on-failure, a test's output follows its result. */
  let lastEnded: Program | undefined;
  let complete = false;

  for (const line of text.split(/\r?\n/)) {
    const [, started, name = ''] = START.exec(line) ?? [];
    const [, ended = '', result] = RESULT.exec(line) ?? [];
    const [, speaker = '', said] = VERBOSE_OUTPUT.exec(line) ?? [];
    if (started !== undefined) {
      // A test that is repeated counts once, by its last result.
      const program = Object.assign(byNumber.get(started) ?? {}, { name, output: '', result: undefined });
      if (!byNumber.has(started)) programs.push(program);
      byNumber.set(started, program);
      [lastEnded, complete] = [undefined, false];
    } else if (result !== undefined) {
      lastEnded = byNumber.get(ended);
      if (lastEnded) lastEnded.result = result;
    } else if (TOTALS.test(line)) {
      byNumber = new Map();
      lastEnded = undefined;
      complete = true;
    } else {
      const program = byNumber.get(speaker) ?? lastEnded;
      if (program) program.output += `${said ?? line}\n`;
    }
  }
  const running = programs.filter(({ result }) => result === undefined).map(({ name }) => name);
  const isVerbose = /^\d+: Test command:/m.test(text);
  return { tests: programs.flatMap(isVerbose ? casesOf : asOneTest), complete, running };
}

function asOneTest({ name, output, result }: Program): ReportedTest {
  if (result === undefined) return { name, status: 'unrun' };
  if (result === 'Passed') return { name, status: 'passed' };
  if (/Skipped|Disabled/.test(result)) return { name, status: 'skipped' };
  return { name, status: 'failed', message: `${result}\n${output}`.trim() };
}

/** A GoogleTest program stands for its cases, so that one which is dropped or cut short shows. */
function casesOf(program: Program): ReportedTest[] {
  const whole = asOneTest(program);
  const cases = [...program.output.matchAll(GOOGLE_TEST)].map(([, name = '', output, ending = '']): ReportedTest => {
    const status = GOOGLE_STATUS[ending] ?? 'failed';
    const message = ending ? output : `The program ended in the middle of this test.\n${output}`;
    return {
      name: name === whole.name ? name : `${whole.name}::${name}`,
      status,
      message: status === 'failed' ? message : undefined,
    };
  });
  const isExpectedToFail = whole.status === 'passed' && program.output.includes('[  FAILED  ]');
  if (cases.length === 0 || isExpectedToFail || whole.status === 'unrun') return [whole];
  const isUnexplained = whole.status === 'failed' && cases.every(({ status }) => status !== 'failed');
  return isUnexplained ? [...cases, { ...whole, broken: true }] : cases;
}
