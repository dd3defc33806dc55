import { z } from 'zod';
import type { Scanner } from '../contracts/scanning.js';
import { asArguments, readReport } from '../shared/scanners.js';
import { pipProgram } from './pip-program.js';

const DOCSTRING_RULES = 'missing-module-docstring,missing-class-docstring,missing-function-docstring,empty-docstring';
/** pylint often lives in another environment than the project's packages, and the tests prove the imports. */
const ENVIRONMENT_RULES = 'import-error';
const PYLINT_POINTS: Record<string, number> = { fatal: 5, error: 5, warning: 1, refactor: 1, convention: 1 };
/** Each kind of message sets one of the five low bits. 32 is a usage error. */
const PYLINT_EXIT_CODES = Array.from({ length: 32 }, (_, code) => code);
const PYLINT_REPORT = '.signoff-pylint.json';

const pylintReport = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    line: z.number().nullable(),
    symbol: z.string(),
    message: z.string(),
    'message-id': z.string(),
  }),
);

export const pylint: Scanner = {
  name: 'pylint',
  program: pipProgram('pylint'),
  async scan({ files, run, readFile, writeFile }) {
    await writeFile(PYLINT_REPORT, '');
    // Only new messages count, so the rating is worked out later, and pylint's own is made to give the divisor.
    const output = [`--output-format=json:${PYLINT_REPORT},text`, '--evaluation=statement', '--score=y'];
    const flags = [...output, `--disable=${DOCSTRING_RULES},${ENVIRONMENT_RULES}`, '--persistent=n', '--jobs=1'];
    const text = await run([...flags, ...asArguments(files)], PYLINT_EXIT_CODES);
    const messages = readReport('pylint', pylintReport, String(await readFile(PYLINT_REPORT)));
    const issues = messages
      .filter(({ type, path }) => type in PYLINT_POINTS && path.endsWith('.py'))
      .map(({ type, path, line, symbol, message, 'message-id': rule }) => ({
        path,
        line: line ?? 1,
        rule,
        // duplicate-code goes on to quote the code.
        message: `${message.split('\n')[0]} (${symbol})`,
        points: PYLINT_POINTS[type],
      }));
    const rating = [...text.matchAll(/^Your code has been rated at (\d+)/gm)].at(-1);
    return { issues, statements: Number(rating?.[1] ?? 0) };
  },
};

/** Left out afterwards, since `--extend-ignore` would replace the repository's own list. */
const LINE_LENGTH_RULES = new Set(['E501', 'W505', 'B950']);

export const flake8: Scanner = {
  name: 'flake8',
  program: pipProgram('flake8'),
  async scan({ files, run }) {
    const format = '--format=%(path)s\t%(row)d\t%(code)s\t%(text)s';
    const text = await run([format, '--exit-zero', '--jobs=1', ...asArguments(files)], [0]);
    const issues = [...text.matchAll(/^(.+)\t(\d+)\t(\w+)\t(.*)$/gm)].map(
      ([, path = '', line, rule = '', message = '']) => ({
        path,
        line: Number(line),
        rule,
        message,
        mustBeClean: true,
      }),
    );
    return { issues: issues.filter(({ rule }) => !LINE_LENGTH_RULES.has(rule)) };
  },
};

const ruffReport = z.array(
  z.object({
    code: z.string().nullable(),
    filename: z.string(),
    location: z.object({ row: z.number() }),
    message: z.string(),
  }),
);

export const ruff: Scanner = {
  name: 'ruff',
  program: pipProgram('ruff'),
  async scan({ files, run }) {
    const flags = ['--output-format=json', '--no-cache', '--no-fix', '--no-fix-only', '--force-exclude', '--exit-zero'];
    const report = readReport('ruff', ruffReport, await run(['check', ...flags, ...asArguments(files)], [0]));
    const issues = report.map(({ code, filename, location, message }) => ({
      path: filename,
      line: location.row,
      rule: code ?? 'invalid-syntax',
      message,
      points: 1,
      mustBeClean: true,
    }));
    return { issues };
  },
};
