import path from 'node:path';
import { escapeRegExp, type FileChange } from '@signoff/core';
import {
  inlineTestsOf,
  isEntryPoint,
  isLoadedAutomatically,
  isProjectData,
  isSource,
  isTestFile,
  isTestSettings,
  mixedManifestOf,
  shadowsRunner,
  testPartsOf,
  leafName,
  type TestResult,
  type RevisionFiles,
} from '@signoff/ecosystems';
import { isForTests, type ProjectAtStart } from './project-at-start.js';

const DATA_FILE = /\.(jsonl?|ndjson|ya?ml|[ct]sv|txt|xml|golden|expected|out|dat|bin)$/;
const NAMED_AS_TEST_DATA = /fixture|expected|golden|cases|vectors|snapshot/i;
const NAMED_AS_HELPER = /help|test|support|assert|mock|fake|stub/i;
const USES_TEST_LIBRARY = /\b(assert\w*|expect)\b|^(import|from) \w*test\b/m;

/** `manifest` holds test settings among other things, and `inline` is source that may hold tests. */
export type FileRole = 'tests' | 'support' | 'manifest' | 'inline' | 'source';

export async function roleOf({ path: file, kind }: FileChange, start: ProjectAtStart): Promise<FileRole> {
  const { project, harness } = start;
  const testsInFile = start.testsIn(file);

  if (isForTests(file)) {
    if (testsInFile.length === 0 && (await isSourceInTestFolder(file, start))) return 'source';
    if (isTestFile(file)) return 'tests';
    // New data does nothing unless a test asks for it.
    return kind === 'added' && !isLoadedAutomatically(file) ? 'source' : 'support';
  }
  if (mixedManifestOf(file)) return 'manifest';
  if (isTestSettings(file)) return 'support';
  if (kind === 'added') return replacesTestTool(file, start) ? 'support' : 'source';
  if (harness.has(file)) return (await isEntryPoint(file, (name) => project.text(name))) ? 'source' : 'support';
  if (await holdsOnlyTests(file, testsInFile, project)) return 'tests';
  if (await servesOnlyTests(file, start)) return 'support';
  return inlineTestsOf(file)?.areRun(start.testNames) ? 'inline' : 'source';
}

/** Whether a new file would be loaded in place of the runner, or of the Makefile that starts it. */
function replacesTestTool(file: string, { project, steps }: ProjectAtStart): boolean {
  if (shadowsRunner(file)) return !project.files.some(shadowsRunner);
  // make prefers these names to Makefile.
  return ['GNUmakefile', 'makefile'].includes(file) && steps.some(({ words }) => words[0] === 'make');
}

/** For a file with an unusual name: did the runner find tests in it, and is it more than source with examples? */
async function holdsOnlyTests(
  file: string,
  testsInFile: readonly TestResult[],
  project: RevisionFiles,
): Promise<boolean> {
  if (testsInFile.every((test) => test.broken)) return false;
  return !testPartsOf(file)?.isSourceWithTests?.(await project.text(file), testsInFile.map(leafName));
}

/** Whether a file in a folder such as `src/spec/` is source all the same, because the source imports that folder. */
async function isSourceInTestFolder(file: string, start: ProjectAtStart): Promise<boolean> {
  const [folder, folderName = ''] = /^.+?\/(tests?|specs?)\//.exec(file) ?? [];
  const importOfFolder = testPartsOf(file)?.importOfFolder?.(folderName);
  if (!folder || !importOfFolder || isForTests(file.slice(folder.length))) return false;

  const parent = `${path.posix.dirname(folder)}/`;
  return start.searchSource(
    folderName,
    importOfFolder,
    (other) => other.startsWith(parent) && !/config|setup/.test(other),
  );
}

/** Whether a file outside the test folders is test data or a test helper all the same: only tests refer to it. */
async function servesOnlyTests(file: string, start: ProjectAtStart): Promise<boolean> {
  const { name, base, dir } = path.posix.parse(file);
  const dataFolder = dir.split('/').find((part) => NAMED_AS_TEST_DATA.test(part));
  const isCandidate = isSource(file)
    ? (dataFolder !== undefined || (await looksLikeHelper(file, start.project))) && !hasTestsOfItsOwn(file, start)
    : (NAMED_AS_TEST_DATA.test(file) || DATA_FILE.test(file)) && !isProjectData(file);
  if (!isCandidate) return false;

  const ofFile = isSource(file)
    ? `(import|from|require)\\b.*\\b${escapeRegExp(name)}\\b`
    : `['"\`/]${escapeRegExp(base)}`;
  const isOther = (other: string): boolean => other !== file;
  const isMentioned = async (search: ProjectAtStart['searchTests']): Promise<boolean> =>
    (await search(name, new RegExp(ofFile), isOther)) ||
    (dataFolder !== undefined && search(dataFolder, new RegExp(`['"\`/]${escapeRegExp(dataFolder)}['"\`/]`), isOther));
  return (await isMentioned(start.searchTests)) && !(await isMentioned(start.searchSource));
}

async function looksLikeHelper(file: string, project: RevisionFiles): Promise<boolean> {
  const { name } = path.posix.parse(file);
  if (/^(test_?)?(fixtures?|cases|expected)$/.test(name)) return true;
  return NAMED_AS_HELPER.test(name) && USES_TEST_LIBRARY.test(await project.text(file));
}

function hasTestsOfItsOwn(file: string, { testFileNames }: ProjectAtStart): boolean {
  const { name } = path.posix.parse(file);
  return testFileNames.some((other) => other.includes(name));
}
