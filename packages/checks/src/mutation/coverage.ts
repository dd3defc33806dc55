import path from 'node:path';
import type { Suite } from '../suites/index.js';
import { shellQuote } from '@signoff/core/system';
import type { Tree } from '@signoff/workspace';

export interface Coverage {
  tool: string;
  /** The share of lines that ran, from 0 to 1. */
  share: number;
  missed: number[];
}

interface Target {
  suite: Suite;
  /** Quoted for the shell, as are `tests`. */
  file: string;
  tests: string;
}

const FOLDER = '.signoff-coverage';
const REPORT = `${FOLDER}/lcov.info`;
const runs = (suite: Suite, runner: string): boolean => suite.runners.includes(runner);

function coveragePy({ suite, file, tests }: Target): string | false {
  const runner = ['pytest', 'unittest'].find((name) => runs(suite, name));
  const settings = `--rcfile=/dev/null --data-file=${FOLDER}/data --include=${file}`;
  const run = `PYTHONPATH=src:. coverage run ${settings} -m ${runner} ${tests}`;
  return runner !== undefined && `${run} && coverage lcov ${settings} -o ${REPORT}`;
}

const vitest =
  (provider: string) =>
  ({ suite, file, tests }: Target) =>
    runs(suite, 'vitest') &&
    `[ -d node_modules/@vitest/coverage-${provider} ] && vitest run ${tests} --coverage.enabled ` +
      `--coverage.provider=${provider} --coverage.reporter=lcovonly --coverage.reportsDirectory=${FOLDER} --coverage.include=${file}`;

const wrapper =
  (program: string) =>
  ({ suite }: Target) =>
    `node_modules/.bin/${program} --reporter=lcovonly --report-dir=${FOLDER} sh -c ${shellQuote(suite.command)}`;

/** Each command writes an LCOV report if its tool is installed, and fails at once if not. */
const TOOLS: [name: string, python: boolean, command: (target: Target) => string | false][] = [
  ['coverage.py', true, coveragePy],
  ['vitest', false, vitest('v8')],
  ['vitest', false, vitest('istanbul')],
  [
    'jest',
    false,
    ({ suite, file, tests }) =>
      runs(suite, 'jest') &&
      `jest ${tests} --coverage --coverageReporters=lcovonly --coverageDirectory=${FOLDER} --collectCoverageFrom=${file}`,
  ],
  ['c8', false, wrapper('c8')],
  ['nyc', false, wrapper('nyc')],
  [
    'node:test',
    false,
    ({ suite, tests }) =>
      runs(suite, 'node:test') &&
      `node --test --experimental-test-coverage --test-reporter=lcov --test-reporter-destination=${REPORT} ${tests}`,
  ],
];

function linesOf(lcov: string, root: string, file: string): { line: number; hits: number }[] {
  const names = (record: string): boolean =>
    path.resolve(root, /^SF:(.*)$/m.exec(record)?.[1] ?? '') === path.join(root, file);
  const record = lcov.split('end_of_record').find(names) ?? '';
  return [...record.matchAll(/^DA:(\d+),(\d+)/gm)].map(([, line, hits]) => ({
    line: Number(line),
    hits: Number(hits),
  }));
}

/** The coverage of `file` by `tests`, or by all tests when there are none. Undefined where no tool gives it. */
export async function measureCoverage(
  tree: Tree,
  { suite, file, tests }: { suite: Suite; file: string; tests: readonly string[] },
  limits: { timeoutMs: number; signal: AbortSignal },
): Promise<Coverage | undefined> {
  const target = { suite, file: shellQuote(file), tests: tests.map(shellQuote).join(' ') };
  const prelude = `export PATH="$PWD/.venv/bin:$PWD/venv/bin:$PWD/node_modules/.bin:$PATH"; rm -rf ${FOLDER}; mkdir ${FOLDER}`;
  for (const [tool, python, commandFor] of TOOLS) {
    const command = python === file.endsWith('.py') && commandFor(target);
    if (!command) continue;
    await tree.exec(`${prelude}; ${command}`, { ...limits, env: { PYTHONDONTWRITEBYTECODE: '1' } });
    const lines = linesOf(String((await tree.readFile(REPORT)) ?? ''), tree.root, file);
    const missed = lines.filter(({ hits }) => hits === 0).map(({ line }) => line);
    if (lines.length > 0) return { tool, share: 1 - missed.length / lines.length, missed };
  }
  return undefined;
}
