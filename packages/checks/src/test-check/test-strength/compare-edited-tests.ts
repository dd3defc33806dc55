// Runs the old and the new form of the edited tests, each in a throwaway copy of the revision, on planted bugs.
import {
  type LinesRun,
  type TestEdit,
  type TestResult,
  type WatchedLines,
  isTestFile,
  isTestSupport,
  wordsIn,
} from '@signoff/ecosystems';
import type { TreeCopy } from '@signoff/workspace';
import { type Comparison, type StandInRule, compareTests, nothingCompared } from '../../mutation/compare-tests.js';
import { exercisedFaults, likeliestFirst, moduleName, unsharedFirst } from '../../mutation/exercised-faults.js';
import { mutationsFor } from '../../mutation/mutants.js';
import { type Fault, type Rewrites, type RunTests, type SourceFile, UNCHANGED } from '../../mutation/planting.js';
import { type SuiteRun, idsWith } from '../../suites/results.js';
import { type PassingRevision, testsInCopy } from '../context.js';
import { changesToUndo } from '../original-tests/original-tests.js';
import type { AllowedChanges } from '../test-changes/allowed-changes.js';
import { restoreOriginals } from '../test-changes/test-changes.js';
import { type EditedFile, testFilesServedBy, testFilesUsing } from './edited-tests.js';

/** Tests that take longer than this by themselves are not compared. */
const MAX_RUN_MS = 120_000;
/** In each of the two rounds. */
const MAX_FAULTS = 40;
/** For tests whose bodies are all still there. */
const MAX_FAULTS_IF_RENAMED = 8;
/** With fewer caught, the bugs were planted where the tests do not look. */
const MIN_CAUGHT = 3;
const MAX_SOURCE_FILES = 3000;
const MAX_RELATED_FILES = 10;

/** Whether the old tests have all kept their code, under other names. */
export function isRenaming(edited: readonly EditedFile[], standIns: StandInRule): boolean {
  return standIns.needed === 1 && edited.every(({ edit }) => edit?.words.size === 0);
}

export async function compareEditedTests(
  passing: PassingRevision,
  allowed: AllowedChanges,
  edited: readonly EditedFile[],
  standIns: StandInRule,
): Promise<Comparison> {
  const { workspace, revision, change, suite, originalSuite } = passing;
  const paths = await mutableSource(passing);
  if (paths.length === 0) return nothingCompared({ ranOutOfTime: false });
  const { oldFiles, newFiles, narrowable } = await filesToRun(passing, edited);
  const measure = new Map(paths.map((file) => [file, []]));
  const words = new Set(edited.flatMap(({ edit }) => [...(edit?.words ?? [])]));
  const editedWords = await editedWordsIn(passing, edited);
  const onlyRenames = isRenaming(edited, standIns);
  const maxFaults = onlyRenames ? MAX_FAULTS_IF_RENAMED : MAX_FAULTS;

  async function compareIn(oldCopy: TreeCopy, newCopy: TreeCopy): Promise<Comparison> {
    await restoreOriginals(oldCopy, change, changesToUndo(passing, allowed));
    const oldTests = heldTo(testsInCopy(passing, originalSuite, oldCopy), oldFiles, allowed.coversTest);
    const before = await narrow(oldTests, await narrowings(oldCopy, narrowable, 'before'), measure);
    const { timedOut } = before.run;
    if (timedOut || idsWith(before.run, 'passed').size === 0) return nothingCompared({ ranOutOfTime: timedOut });
    const newTests = testsInCopy(passing, suite, newCopy);
    const after = await narrow(heldTo(newTests, newFiles), await narrowings(newCopy, narrowable, 'after'), measure);
    if (after.run.timedOut) return nothingCompared({ ranOutOfTime: true });

    const oldTexts = await Promise.all(oldFiles.map((file) => oldCopy.readFile(file)));
    const candidates = await exercisedFaults({
      paths,
      read: (file) => workspace.readAt(revision, file),
      before: before.run.linesRun,
      testText: [...oldFiles, ...oldTexts].join('\n'),
    });
    const linesRunBy = async (tests: RunTests, kept: 'rest' | 'empty'): Promise<LinesRun | undefined> =>
      (await tests(await narrowings(oldCopy, narrowable, kept), { measure })).linesRun;
    // The order of a few is not worth more runs.
    const mustChoose = candidates.length > MAX_FAULTS_IF_RENAMED && narrowable.length > 0;
    const ranked = likeliestFirst(candidates, {
      words,
      editedWords,
      after: after.run.linesRun,
      onLoad: mustChoose ? await linesRunBy(oldTests, 'empty') : undefined,
      rest: mustChoose && !onlyRenames ? await linesRunBy(oldTests, 'rest') : undefined,
    });
    const faults = ranked.slice(0, maxFaults);
    const related = await relatedTestFiles(passing, faults);
    const wider = heldTo(newTests, [...newFiles, ...related]);
    const first = await compareTests(faults, { before: before.runTests, after: after.runTests, wider }, standIns);
    const untried = ranked.filter((fault) => !first.tried.includes(fault));
    const isInDoubt = first.leftToOthers.length > 0 || first.caught < MIN_CAUGHT;
    if (first.slip || first.ranOutOfTime || !isInDoubt || untried.length === 0) return first;

    // Look harder. Other tests cannot make up for weaker ones in code that they do not run.
    const otherTests = heldTo(testsInCopy(passing, originalSuite, oldCopy), [...oldFiles, ...related]);
    const more = unsharedFirst(untried, await linesRunBy(otherTests, 'rest')).slice(0, maxFaults);
    const second = await compareTests(more, { before: before.runTests, after: wider, wider });
    const { slip, ranOutOfTime } = second;
    return { ...first, slip, ranOutOfTime, tried: [...first.tried, ...second.tried] };
  }

  return workspace.inVersion(revision, (oldCopy) =>
    workspace.inVersion(revision, (newCopy) => compareIn(oldCopy, newCopy)),
  );
}

async function editedWordsIn({ change }: PassingRevision, edited: readonly EditedFile[]): Promise<Set<string>> {
  const words = new Set<string>();
  for (const file of edited.filter(({ mayWeaken }) => mayWeaken)) {
    const lines = await change.file(file.change.path)?.lines();
    for (const word of lines?.removed.flatMap(({ text }) => wordsIn(text)) ?? []) words.add(word);
  }
  return words;
}

async function mutableSource({ workspace, revision, testChanges }: PassingRevision): Promise<string[]> {
  const forTests = new Set(testChanges.filter(({ role }) => role !== 'inline').map(({ path }) => path));
  const isSource = (file: string): boolean => !isTestFile(file) && !isTestSupport(file) && !forTests.has(file);
  const files = await workspace.filesAt(revision);
  return files.filter((file) => mutationsFor(file) && isSource(file)).slice(0, MAX_SOURCE_FILES);
}

/** In a file that an edited helper serves, any test may be affected, so that file is not `narrowable`. */
async function filesToRun(passing: PassingRevision, edited: readonly EditedFile[]) {
  const served: string[] = [];
  for (const file of edited) {
    if (file.mayWeaken && file.change.role === 'support') served.push(...(await testFilesServedBy(passing, file)));
  }
  const testFiles = edited.filter(({ change }) => change.role === 'tests');
  const pathsOf = (files: EditedFile[]): string[] => [...served, ...files.map(({ change }) => change.path)];
  return {
    oldFiles: pathsOf(testFiles.filter(({ mayWeaken }) => mayWeaken)),
    newFiles: pathsOf(testFiles.filter(({ change }) => change.kind !== 'deleted')),
    narrowable: testFiles.filter(({ change }) => !served.includes(change.path)),
  };
}

/** Where the runner cannot be held to some files, the others' results are dropped. */
function heldTo(runTests: RunTests, files: readonly string[], isExempt?: (test: TestResult) => boolean): RunTests {
  const chosen = new Set(files);
  const counts = (test: TestResult): boolean => (!test.file || chosen.has(test.file)) && !isExempt?.(test);
  return async (rewrites, options) => {
    const timeoutMs = Math.min(options?.timeoutMs ?? MAX_RUN_MS, MAX_RUN_MS);
    const run = await runTests(rewrites, { ...options, timeoutMs, files: [...chosen] });
    return { ...run, tests: run.tests.filter(counts) };
  };
}

async function narrowings(
  copy: TreeCopy,
  files: readonly EditedFile[],
  side: keyof TestEdit['narrowed'],
): Promise<Rewrites> {
  const rewrites = new Map<SourceFile, string>();
  for (const { change, edit } of files) {
    const text = (await copy.readFile(change.path))?.toString();
    if (edit && text !== undefined && text !== edit.narrowed[side]) {
      rewrites.set({ path: change.path, text, encoding: 'utf8' }, edit.narrowed[side]);
    }
  }
  return rewrites;
}

/** Turns off the tests that the edits cannot affect, unless the others turn out to need them, and measures the rest. */
async function narrow(
  runTests: RunTests,
  narrowed: Rewrites,
  measure: WatchedLines,
): Promise<{ runTests: RunTests; run: SuiteRun }> {
  const runNarrowed: RunTests = (rewrites, options) => runTests(new Map([...narrowed, ...rewrites]), options);
  const run = await runNarrowed(UNCHANGED, { measure });
  const works = idsWith(run, 'passed').size > 0 && idsWith(run, 'failed', 'unrun').size === 0;
  if (works || narrowed.size === 0 || run.timedOut) return { runTests: runNarrowed, run };
  return { runTests, run: await runTests(UNCHANGED, { measure }) };
}

/** Test files that name the source with the bugs, and so may catch what an edited test no longer does. */
async function relatedTestFiles(passing: PassingRevision, faults: readonly Fault[]): Promise<string[]> {
  const names = faults.flatMap(({ source, functionName = '' }) => [moduleName(source.path), functionName]);
  const ranked = await testFilesUsing(passing, [...new Set(names.filter(Boolean))], faults[0]?.source.path ?? '');
  const related = ranked.filter(({ uses }) => uses > 0);
  return related.slice(0, MAX_RELATED_FILES).map(({ file }) => file);
}
