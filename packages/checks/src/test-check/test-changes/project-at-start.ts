import path from 'node:path';
import { groupBy } from '@signoff/core';
import {
  isSource,
  isTestFile,
  isTestSupport,
  type RevisionFiles,
  type Step,
  type TestResult,
} from '@signoff/ecosystems';
import { harnessFiles } from './harness-files.js';

const MAX_FILES_SEARCHED = 2000;

/** Whether a wanted file matches `pattern`, which must hold `name`. */
type Search = (name: string, pattern: RegExp, isWanted?: (file: string) => boolean) => Promise<boolean>;

/**
 * Roles are decided by the project as it was, so nothing that a change brings can alter them. It is indexed, because
 * each of thousands of changed files may have a question.
 */
export interface ProjectAtStart {
  project: RevisionFiles;
  /** What the test command leads to. */
  steps: readonly Step[];
  harness: ReadonlySet<string>;
  testNames: readonly string[];
  /** The names of the test files, without their folders. */
  testFileNames: readonly string[];
  testsIn(file: string): readonly TestResult[];
  searchTests: Search;
  searchSource: Search;
}

export function isForTests(file: string): boolean {
  return isTestFile(file) || isTestSupport(file);
}

export async function projectAtStart(
  project: RevisionFiles,
  steps: readonly Step[],
  tests: readonly TestResult[],
): Promise<ProjectAtStart> {
  const testsByFile = groupBy(tests, (test) => test.file);
  const code = groupBy(project.files.filter(isSource), isForTests);
  const testCode = code.get(true) ?? [];
  return {
    project,
    steps,
    harness: await harnessFiles(steps, project),
    testNames: tests.map((test) => test.name),
    testFileNames: testCode.filter(isTestFile).map((file) => path.posix.basename(file)),
    testsIn: (file) => testsByFile.get(file) ?? [],
    searchTests: searchIn(testCode, project),
    searchSource: searchIn(code.get(false) ?? [], project),
  };
}

function searchIn(files: readonly string[], project: RevisionFiles): Search {
  let index: Promise<Map<string, { file: string }[]>> | undefined;

  async function indexWords(): Promise<Map<string, { file: string }[]>> {
    const uses: { word: string; file: string }[][] = [];
    for (const file of files.slice(0, MAX_FILES_SEARCHED)) {
      uses.push([...new Set((await project.text(file)).match(/\w+/g))].map((word) => ({ word, file })));
    }
    return groupBy(uses.flat(), ({ word }) => word);
  }

  return async (name, pattern, isWanted = () => true) => {
    const word = /\w+/.exec(name)?.[0] ?? '';
    for (const { file } of (await (index ??= indexWords())).get(word) ?? []) {
      if (isWanted(file) && pattern.test(await project.text(file))) return true;
    }
    return false;
  };
}
