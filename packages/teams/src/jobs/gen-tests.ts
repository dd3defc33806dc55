import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { SetupError, type Tool, defineTool } from '@signoff/core';
import { mutationCheck } from '@signoff/checks';
import { FIRST_TESTS, type TestLanguage, isTestFile, isTestSupport } from '@signoff/ecosystems';
import type { Workspace, WriteScope } from '@signoff/workspace';
import * as z from 'zod';
import { extraChecks, requiredTests } from '../team/checks.js';
import { type Job, makeJob } from '../team/job.js';
import type { JobOptions } from '../team/options.js';
import { coderOf, reviewersOf } from '../team/roster.js';
import { ATTACH, BRANCH, type JobDefinition } from './definition.js';

export interface GenTestsOptions extends JobOptions {
  /** The share of mutants that the new tests must catch. Default: 0.7. */
  minKilled?: number;
}

const taskFor = (
  file: string,
  howToReport: string,
): string => `Write tests for ${file}, in the repository's own test framework and where it keeps its tests. Everything but test files is read-only.
The tests must pass, three times running, and must catch bugs: small faults are planted in ${file}, and the tests have to notice them. So assert exact results, boundaries and errors.
When a test fails, read the traceback and decide whether the test or the source is wrong. If the source looks wrong, ${howToReport} and leave that case out. Never bend a test to expect a wrong result.`;

function sourceFile(workspace: Workspace, given: string): string {
  const absolute = path.resolve(workspace.root, given);
  if (!statSync(absolute, { throwIfNoEntry: false })?.isFile()) {
    throw new SetupError(`There is no file ${given} in ${workspace.root}. Give the path of a source file there.`);
  }
  const file = path.relative(workspace.root, realpathSync(absolute)).replaceAll(path.sep, '/');
  if (file.startsWith('../'))
    throw new SetupError(`${given} is outside ${workspace.root}. Name its folder with --repo.`);
  if (isTestFile(file)) throw new SetupError(`${file} is itself a test. Name the source file to write tests for.`);
  return file;
}

function languageOf(file: string): TestLanguage {
  const found = FIRST_TESTS.find(({ source }) => source.test(file));
  if (found) return found.language;
  const languages = FIRST_TESTS.map(({ language }) => language).join(', ');
  throw new SetupError(`gen-tests handles ${languages}. For ${file}, use: signoff run "Write tests for ...".`);
}

function bugReporter(file: string): Tool {
  return defineTool({
    name: 'report_suspected_bug',
    description: `Tells the user that ${file} seems to behave wrongly. Use it instead of writing a test that expects the wrong result.`,
    input: z.object({
      input: z.string().describe('The call that shows it, such as discount(100, 1.5)'),
      expected: z.string().describe('What should happen, and why you think so'),
      actual: z.string().describe('What happens'),
      line: z.number().optional(),
    }),
    effect: 'read',
    run({ input, expected, actual, line }, { report }) {
      report({
        severity: 'must_fix',
        path: file,
        line,
        message: `suspected bug: ${input}: expected ${expected}; got ${actual}`,
      });
      return 'Reported. Leave this case out of the tests, and go on with the others.';
    },
  });
}

/** Writes tests for one file. They must pass, and must catch most of the faults that are planted in it. */
export function genTestsJob(workspace: Workspace, source: string, options: GenTestsOptions): Job {
  const file = sourceFile(workspace, source);
  const fallback = languageOf(file);
  const scope: WriteScope = {
    allows: (name) => name !== file && (isTestFile(name) || isTestSupport(name)),
    rule: 'Only tests and their fixtures may change in this job, under names that the test runner finds. The source is read-only.',
  };
  const tests = requiredTests('gen-tests', workspace, options, { scope, fallback });
  const mutation = mutationCheck(workspace, file, {
    minKilled: options.minKilled,
    tests: { ...options.tests, fallback },
  });
  return makeJob(workspace, options, {
    task: taskFor(file, options.agent === undefined ? 'call report_suspected_bug' : 'report it as a suspected bug'),
    agents: {
      coder: coderOf(workspace, options, { scope, tools: [bugReporter(file)] }),
      ...reviewersOf(workspace, { ...options, review: false, tester: false }),
    },
    checks: [tests, { ...mutation, after: [tests.name] }, ...extraChecks(workspace, options)],
    maxRounds: 5,
  });
}

export const genTests: JobDefinition = {
  description: 'write tests that catch bugs in a file; all else is read-only',
  inputs: {
    file: { usage: '<file>', description: 'the source file to test', required: true },
    branch: BRANCH,
    attach: ATTACH,
  },
  title: ({ file }) => `Write tests for ${file}`,
  create: (workspace, options) => genTestsJob(workspace, options.file!, options),
};
