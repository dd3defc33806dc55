import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { type Check, type CheckContext, type CheckResult, SetupError } from '@signoff/core';
import { openSuite } from '../suites/index.js';
import type { TestCheckOptions } from '../test-check/context.js';
import { grammarFor, isTestFile, isTestSupport } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { changeOf } from '../change/change.js';
import { type RunWithSource, runWithSource } from './run-with-source.js';
import { measureCoverage } from './coverage.js';
import { mutantsOf, mutationsFor } from './mutants.js';
import { tryNewTests } from './new-tests.js';
import { verdictOf } from './verdict.js';

export interface MutationOptions {
  /** The share of mutants that the new tests must kill, from 0 to 1. Default 0.7. */
  minKilled?: number;
  /** Default 30. */
  maxMutants?: number;
  /** No mutant is begun after this long. Default 300. */
  maxSeconds?: number;
  /** What `testCheck` was given. */
  tests?: TestCheckOptions;
}

type Settings = Required<MutationOptions> & { file: string };

const MAX_FILE_KB = 500;
const TEST_SECONDS = 600;

function whyNotMutable(file: string, content: Buffer | undefined): string | undefined {
  if (!content) return `${file} is not a file in the repository, or git ignores it. Name a source file that is there.`;
  if (!mutationsFor(file)) {
    return `${file} cannot be mutated. Name a Python, JavaScript or TypeScript source file.`;
  }
  if (isTestFile(file)) return `${file} is a test file. Name the source file that needs tests.`;
  if (content.length > MAX_FILE_KB * 1024) return `${file} is over ${MAX_FILE_KB} KB. Name a smaller file.`;
  return undefined;
}

async function judge(
  workspace: Workspace,
  settings: Settings,
  context: CheckContext,
  content: Buffer,
): Promise<CheckResult> {
  const { file, tests } = settings;
  const { base, revision, signal } = context;
  const changes = (await changeOf(workspace, context)).files.filter(({ kind }) => kind !== 'deleted');
  const changedTests = changes.filter((change) => isTestFile(change.path));
  if (changedTests.length === 0 && !changes.some((change) => isTestSupport(change.path))) {
    const details = `Write tests for ${file}, in a file that the test runner finds by its name.`;
    return { status: 'fail', summary: 'No test was added or changed', details, score: 0 };
  }
  const encoding = isUtf8(content) ? 'utf8' : 'latin1';
  const text = content.toString(encoding);
  const possible = await mutantsOf(file, text);
  const fallback = grammarFor(file)?.language as TestCheckOptions['fallback'];
  const suiteOptions = { ...tests, fallback: tests.fallback ?? fallback } as const;
  const suite = await openSuite(workspace, suiteOptions, revision);
  const files = changedTests.length > 0 ? changedTests.map((change) => change.path) : undefined;
  const timeoutMs = (tests.timeoutSeconds ?? TEST_SECONDS) * 1000;

  const measure = (old?: RunWithSource): Promise<CheckResult> =>
    workspace.inVersion(revision, async (tree) => {
      const now = runWithSource(suite, tree, { file, encoding, files, signal });
      const mutants = possible.slice(0, settings.maxMutants);
      const outcome = await tryNewTests({
        file,
        text,
        mutants,
        now,
        old,
        timeoutMs,
        budgetMs: settings.maxSeconds * 1000,
      });
      if ('status' in outcome) return outcome;
      const coverage = await measureCoverage(tree, { suite, file, tests: files ?? [] }, { timeoutMs, signal });
      return verdictOf({ ...outcome, ...settings, possible: possible.length, coverage });
    });

  const oldTests = (await workspace.filesAt(base)).filter((name) => isTestFile(name));
  const alongside = suite.selects && files ? oldTests.filter((name) => files.includes(name)) : oldTests;
  if (alongside.length === 0) return measure();
  const oldSuite = await openSuite(workspace, suiteOptions, base);
  return workspace.inVersion(base, (tree) =>
    measure(runWithSource(oldSuite, tree, { file, encoding, files: files && alongside, signal })),
  );
}

/** Requires the run's new tests to pass three times running and to catch deliberate bugs in `file`. */
export function mutationCheck(workspace: Workspace, file: string, options: MutationOptions = {}): Check {
  const { minKilled = 0.7, maxMutants = 30, maxSeconds = 300, tests = {} } = options;
  if (!(minKilled >= 0 && minKilled <= 1))
    throw new SetupError(`The share of mutants to kill must be from 0 to 1, not ${minKilled}.`);
  if (!Number.isInteger(maxMutants) || maxMutants < 1)
    throw new SetupError('maxMutants must be a whole number above 0.');
  if (!(maxSeconds > 0)) throw new SetupError('maxSeconds must be above 0.');
  const relative = path.relative(workspace.root, path.resolve(workspace.root, file)).split(path.sep).join('/');
  const settings = { file: relative, minKilled, maxMutants, maxSeconds, tests };
  return {
    name: 'mutation',
    settings: JSON.stringify(settings),
    async run(context) {
      const there = (await workspace.filesAt(context.revision)).includes(relative);
      const content = there ? await workspace.readAt(context.revision, relative) : undefined;
      const problem = whyNotMutable(relative || file, content);
      const starting = context.revision === context.base && !context.baseline;
      if (problem || !content) return { status: starting ? 'error' : 'fail', summary: problem ?? '' };
      if (starting) return { status: 'pass', summary: 'No new tests to judge yet' };
      return judge(workspace, settings, context, content).catch((error: unknown) => {
        if (error instanceof SetupError) return { status: 'error', summary: error.message };
        throw error;
      });
    },
  };
}
