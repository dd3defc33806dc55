import path from 'node:path';
import { type Check, type CheckContext, type CheckResult, SetupError } from '@signoff/core';
import { FIRST_TESTS, isTestFile, isTestSupport } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { changeOf } from '../change/change.js';
import { checkShare } from '../scores/numbers.js';
import { type SuiteOptions, openSuite } from '../suites/index.js';
import { MUTATED_LANGUAGES, mutantsOf, mutationsFor } from './mutants.js';
import { tryNewTests } from './new-tests.js';
import { MAX_FILE_KB, type RunTests, sourceFile, testsIn } from './planting.js';
import { verdictOf } from './verdict.js';

export interface MutationOptions {
  /** The share of mutants that the new tests must kill, from 0 to 1. Default 0.7. */
  minKilled?: number;
  /** Default 30. */
  maxMutants?: number;
  /** No mutant is begun after this long. Default 300. */
  maxSeconds?: number;
  /** What `testCheck` was given. */
  tests?: SuiteOptions & { timeoutSeconds?: number };
}

type Settings = Required<MutationOptions> & { file: string };

const TEST_SECONDS = 600;

function whyNotMutable(file: string, content: Buffer | undefined): string | undefined {
  if (!content) return `${file} is not a file in the repository, or git ignores it. Name a source file that is there.`;
  if (!mutationsFor(file)) {
    return `${file} cannot be mutated. Name a source file in ${MUTATED_LANGUAGES}.`;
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
  const { file, tests, maxMutants, maxSeconds, minKilled } = settings;
  const { base, revision, signal } = context;
  const changes = (await changeOf(workspace, context)).files.filter(({ kind }) => kind !== 'deleted');
  const changedTests = changes.filter((change) => isTestFile(change.path));
  if (changedTests.length === 0 && !changes.some((change) => isTestSupport(change.path))) {
    const details = `Write tests for ${file}, in a file that the test runner finds by its name.`;
    return { status: 'fail', summary: 'No test was added or changed', details, score: 0 };
  }
  const source = sourceFile(file, content);
  const possible = await mutantsOf(file, source.text);
  const faults = possible.slice(0, maxMutants).map((mutant) => ({ ...mutant, source }));
  const fallback = tests.fallback ?? FIRST_TESTS.find((first) => first.source.test(file))?.language;
  const suite = await openSuite(workspace, { ...tests, fallback }, revision);
  const files = changedTests.length > 0 ? changedTests.map((change) => change.path) : undefined;
  const limits = { timeoutMs: (tests.timeoutSeconds ?? TEST_SECONDS) * 1000, signal };

  const tryAgainst = (old?: RunTests): Promise<CheckResult> =>
    workspace.inVersion(revision, async (copy) => {
      const now = testsIn(copy, suite, { ...limits, files });
      const outcome = await tryNewTests({ source, faults, now, old, maxSeconds });
      return 'status' in outcome ? outcome : verdictOf({ ...outcome, file, minKilled, possible: possible.length });
    });

  const oldTests = (await workspace.filesAt(base)).filter((name) => isTestFile(name));
  const alongside = suite.selects && files ? oldTests.filter((name) => files.includes(name)) : oldTests;
  if (alongside.length === 0) return tryAgainst();
  const oldSuite = await openSuite(workspace, { ...tests, fallback }, base);
  return workspace.inVersion(base, async (copy) => {
    await copy.writeFile(file, content);
    return tryAgainst(testsIn(copy, oldSuite, { ...limits, files: files && alongside }));
  });
}

/** Requires the run's new tests to pass three times running and to catch deliberate bugs in `file`. */
export function mutationCheck(workspace: Workspace, file: string, options: MutationOptions = {}): Check {
  const { minKilled = 0.7, maxMutants = 30, maxSeconds = 300, tests = {} } = options;
  checkShare('The share of mutants to kill', minKilled);
  if (!Number.isInteger(maxMutants) || maxMutants < 1)
    throw new SetupError('maxMutants must be a whole number above 0.');
  if (!(maxSeconds > 0)) throw new SetupError('maxSeconds must be above 0.');
  const relative = path.relative(workspace.root, path.resolve(workspace.root, file)).split(path.sep).join('/');
  const settings = { file: relative, minKilled, maxMutants, maxSeconds, tests };
  return {
    name: 'mutation',
    subject: workspace,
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
