import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { SetupError } from 'signoff';
import * as z from 'zod';
import type { Files, Task, TaskFunction } from './task.js';

const rowSchema = z.object({
  task_id: z.string().regex(/^(Python|JavaScript)\//, 'only Python and JavaScript tasks can be run'),
  declaration: z.string(),
  docstring: z.string(),
  buggy_solution: z.string(),
  canonical_solution: z.string(),
  example_test: z.string(),
  test: z.string(),
});
type Row = z.infer<typeof rowSchema>;

interface Language {
  source: string;
  testFile: string;
  test: string;
  hiddenFile: string;
  interpreter: string;
  comment: string;
  support(row: Row): Files;
  footer(row: Row): string;
  /** The data set's checks as a file for the test runner, and as a plain script that ends by printing `proof`. */
  asTests(row: Row, checks: string): string;
  asScript(row: Row, checks: string, proof: string): string;
}

const python: Language = {
  source: 'solution.py',
  testFile: 'test_solution.py',
  test: 'pytest',
  hiddenFile: 'hidden_checks.py',
  interpreter: 'python3',
  comment: '#',
  support: () => ({}),
  footer: () => '',
  asTests: (_row, checks) =>
    `from solution import *\n\n\n${checks.trim().replace(/^check\(.*\)/m, '\ndef test_solution():\n    $&')}\n`,
  asScript: (_row, checks, proof) => `from solution import *\n${checks}\nprint('${proof}')\n`,
};

/** The declaration is used because a row's `entry_point` leaves out helpers, and is misspelt in one row. */
const declared = ({ declaration }: Row): string =>
  [...declaration.matchAll(/^(?:const|let|var|function) (\w+)/gm)].map(([, name]) => name).join(', ');

const imports = (row: Row): string =>
  `const assert = require('node:assert');\nconst { ${declared(row)} } = require('./solution.js');\n`;

/** `console.assert` only prints, so most buggy programs would exit with 0. */
const throwing = (checks: string): string => checks.trim().replaceAll('console.assert', 'assert.ok');

/** One task uses the js-md5 package, and only for this. */
const MD5 = "module.exports = (text) => require('node:crypto').createHash('md5').update(text).digest('hex');\n";

const javascript: Language = {
  source: 'solution.js',
  testFile: 'solution.test.js',
  test: 'node --test',
  hiddenFile: 'hidden-checks.js',
  interpreter: 'node',
  comment: '//',
  support: (row) => ({
    'package.json': '{ "type": "commonjs", "scripts": { "test": "node --test" } }\n',
    ...(row.canonical_solution.includes('js-md5') && { 'node_modules/js-md5/index.js': MD5 }),
  }),
  footer: (row) => `\nmodule.exports = { ${declared(row)} };\n`,
  asTests: (row, checks) =>
    `const test = require('node:test');\n${imports(row)}\ntest('solution', () => {\n${throwing(checks)}\n});\n`,
  asScript: (row, checks, proof) => `${imports(row)}{\n${throwing(checks)}\n}\nconsole.log('${proof}');\n`,
};

/** The function with the bug is the last that a row declares. */
function functionOf(row: Row, file: (code: string) => Files): TaskFunction | undefined {
  const last = [...row.declaration.matchAll(/^(?:def|const|let|var|function) (\w+)[^(\n]*\(([^)]*)\)/gm)].at(-1);
  if (!last) return undefined;
  const [, name = '', parameters = ''] = last;
  return {
    language: row.task_id.startsWith('Python') ? 'python' : 'javascript',
    name,
    parameters: parameters
      .replace(/\[.*?\]+/g, '')
      .split(',')
      .map((parameter) => /\w*/.exec(parameter.trim())![0]),
    header: row.declaration.slice(last.index),
    buggyBody: row.buggy_solution,
    fixedBody: row.canonical_solution,
    program: (code) => file(row.declaration.slice(0, last.index) + code),
  };
}

function taskOf(row: Row): Task {
  const language = row.task_id.startsWith('Python') ? python : javascript;
  const { source, testFile, hiddenFile } = language;
  const specification = row.docstring.trim().replace(/^/gm, `${language.comment} `);
  const file = (code: string): Files => ({ [source]: `${specification}\n${code.trimEnd()}\n${language.footer(row)}` });
  const program = (body: string): Files => file(row.declaration + body);
  const proof = randomUUID();
  return {
    id: row.task_id,
    source,
    program: { ...language.support(row), ...program(row.buggy_solution) },
    solution: program(row.canonical_solution),
    visible: row.example_test.trim() ? { [testFile]: language.asTests(row, row.example_test) } : {},
    test: language.test,
    hidden: {
      files: { [hiddenFile]: language.asScript(row, row.test, proof) },
      command: `${language.interpreter} ${hiddenFile}`,
      expect: proof,
    },
    referenceTests: { [testFile]: language.asTests(row, row.test) },
    function: functionOf(row, file),
  };
}

/** Reads a HumanEvalFix file: JSON Lines, one task to a line. */
export function readHumanEvalFix(file: string): Task[] {
  return fs
    .readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      try {
        return line.trim() ? [taskOf(rowSchema.parse(JSON.parse(line)))] : [];
      } catch (error) {
        const reason = error instanceof z.ZodError ? z.prettifyError(error) : 'It is not JSON.';
        throw new SetupError(`Line ${index + 1} of ${file} is not a HumanEvalFix task.\n${reason}`);
      }
    });
}
