import { z } from 'zod';
import type { Scanner } from '../../contracts/scanning.js';
import { ScanError, asArguments, readReport } from '../../shared/scanners.js';
import { npmProgram } from './npm-program.js';

const oxlintReport = z.object({
  diagnostics: z.array(
    z.object({
      code: z.string().optional(),
      message: z.string(),
      filename: z.string(),
      labels: z.array(z.object({ span: z.object({ line: z.number() }) })).optional(),
    }),
  ),
});

export const oxlint: Scanner = {
  name: 'oxlint',
  program: npmProgram('oxlint', 'oxlint', '--global'),
  async scan({ files, run }) {
    const text = await run(['--format=json', ...asArguments(files)], [0, 1]);
    if (text.startsWith('No files found')) return { issues: [] };
    // Its default rules are those for code that is plainly wrong, though it calls them warnings.
    const issues = readReport('oxlint', oxlintReport, text).diagnostics.map(({ code, message, filename, labels }) => ({
      path: filename,
      line: labels?.[0]?.span.line ?? 1,
      rule: code ?? 'syntax',
      message,
      points: 1,
      mustBeClean: true,
    }));
    return { issues };
  },
};

const eslintReport = z.array(
  z.object({
    filePath: z.string(),
    messages: z.array(
      z.object({
        ruleId: z.string().nullish(),
        severity: z.number(),
        line: z.number().optional(),
        message: z.string(),
      }),
    ),
  }),
);

export const eslint: Scanner = {
  name: 'eslint',
  program: npmProgram('eslint', 'eslint', '--save-dev'),
  async scan({ files, run }) {
    const report = readReport('eslint', eslintReport, await run(['--format=json', ...asArguments(files)], [0, 1]));
    const issues = report.flatMap(({ filePath: path, messages }) =>
      messages
        .filter(({ ruleId, message }) => ruleId ?? !message.startsWith('File ignored'))
        .map(({ ruleId, severity, line = 1, message }) => ({
          path,
          line,
          rule: ruleId ?? 'eslint',
          message,
          points: 1,
          mustBeClean: severity === 2,
        })),
    );
    return { issues };
  },
};

const ANNOTATION = /^::(error|warning) title=(.*?),file=(.*?),line=(\d+),.*?::(.*)$/gm;
const unescaped = (text: string): string => text.replace(/%(25|0A|0D|2C|3A)/g, decodeURIComponent);

export const biome: Scanner = {
  name: 'biome',
  program: npmProgram('biome', '@biomejs/biome', '--save-dev'),
  async scan({ files, run }) {
    // Its JSON report is experimental and has changed shape; the one for GitHub has not.
    const args = [
      'lint',
      '--reporter=github',
      '--max-diagnostics=none',
      '--no-errors-on-unmatched',
      '--vcs-enabled=false',
    ];
    // It exits with 1 both for findings and for settings that it cannot read.
    const text = await run([...args, ...asArguments(files)], [0]).catch((error: unknown) => {
      if (error instanceof ScanError && /^::error title=(lint|parse|suppressions)/m.test(error.output))
        return error.output;
      throw error;
    });
    const issues = [...text.matchAll(ANNOTATION)].map(([, level, rule = '', path = '', line, message = '']) => ({
      path: unescaped(path),
      line: Number(line),
      rule,
      message: unescaped(message),
      points: 1,
      mustBeClean: level === 'error',
    }));
    return { issues };
  },
};
