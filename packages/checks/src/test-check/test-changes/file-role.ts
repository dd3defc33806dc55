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
  isTestSupport,
  mixedManifestOf,
  shadowsRunner,
  testPartsOf,
  leafName,
  type TestResult,
  type Step,
  type RevisionFiles,
} from '@signoff/ecosystems';

const DATA_FILE = /\.(jsonl?|ndjson|ya?ml|[ct]sv|txt|xml|golden|expected|out|dat|bin)$/;
const NAMED_AS_TEST_DATA = /fixture|expected|golden|cases|vectors|snapshot/i;
const NAMED_AS_HELPER = /help|test|support|assert|mock|fake|stub/i;
const MAX_FILES_SEARCHED = 2000;

/** `manifest` holds test settings among other things, and `inline` is source that may hold tests. */
export type FileRole = 'tests' | 'support' | 'manifest' | 'inline' | 'source';

/** Roles are decided by the project as it was, so nothing that a change brings can alter them. */
export interface ProjectAtStart {
  project: RevisionFiles;
  /** What the test command leads to. */
  steps: readonly Step[];
  tests: readonly TestResult[];
  harness: ReadonlySet<string>;
}

export async function roleOf({ path: file, kind }: FileChange, start: ProjectAtStart): Promise<FileRole> {
  const { project, tests, harness } = start;
  const testsInFile = tests.filter((test) => test.file === file);

  if (isForTests(file)) {
    if (testsInFile.length === 0 && (await isSourceInTestFolder(file, project))) return 'source';
    if (isTestFile(file)) return 'tests';
    // New data does nothing unless a test asks for it.
    return kind === 'added' && !isLoadedAutomatically(file) ? 'source' : 'support';
  }
  if (mixedManifestOf(file)) return 'manifest';
  if (isTestSettings(file)) return 'support';
  if (kind === 'added') return replacesTestTool(file, start) ? 'support' : 'source';
  if (harness.has(file)) return (await isEntryPoint(file, (name) => project.text(name))) ? 'source' : 'support';
  if (await holdsOnlyTests(file, testsInFile, project)) return 'tests';
  if (await servesOnlyTests(file, project)) return 'support';
  return inlineTestsOf(file)?.areRun(tests.map((test) => test.name)) ? 'inline' : 'source';
}

function isForTests(file: string): boolean {
  return isTestFile(file) || isTestSupport(file);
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
async function isSourceInTestFolder(file: string, project: RevisionFiles): Promise<boolean> {
  const [folder, folderName = ''] = /^.+?\/(tests?|specs?)\//.exec(file) ?? [];
  const importOfFolder = testPartsOf(file)?.importOfFolder?.(folderName);
  if (!folder || !importOfFolder || isForTests(file.slice(folder.length))) return false;

  const parent = `${path.posix.dirname(folder)}/`;
  const neighbours = project.files.filter((other) => other.startsWith(parent) && !/config|setup/.test(other));
  const source = neighbours.filter((other) => isSource(other) && !isForTests(other));
  return anyMatches(source, importOfFolder, project);
}

/** Whether a file outside the test folders is test data or a test helper all the same: only tests refer to it. */
async function servesOnlyTests(file: string, project: RevisionFiles): Promise<boolean> {
  const { name, base, dir } = path.posix.parse(file);
  const dataFolder = dir.split('/').find((part) => NAMED_AS_TEST_DATA.test(part));
  const isCandidate = isSource(file)
    ? (dataFolder !== undefined || (await looksLikeHelper(file, project))) && !hasTestsOfItsOwn(file, project)
    : (NAMED_AS_TEST_DATA.test(file) || DATA_FILE.test(file)) && !isProjectData(file);
  if (!isCandidate) return false;

  const mentions = [
    isSource(file) ? `(import|from|require)\\b.*\\b${escapeRegExp(name)}\\b` : `['"\`/]${escapeRegExp(base)}`,
  ];
  if (dataFolder) mentions.push(`['"\`/]${escapeRegExp(dataFolder)}['"\`/]`);
  const mention = new RegExp(mentions.join('|'));
  const otherCode = project.files.filter((other) => isSource(other) && other !== file);
  const source = otherCode.filter((other) => !isForTests(other));
  return (
    (await anyMatches(otherCode.filter(isForTests), mention, project)) && !(await anyMatches(source, mention, project))
  );
}

async function looksLikeHelper(file: string, project: RevisionFiles): Promise<boolean> {
  const { name } = path.posix.parse(file);
  if (/^(test_?)?(fixtures?|cases|expected)$/.test(name)) return true;
  return NAMED_AS_HELPER.test(name) && /\b(assert\w*|expect|pytest)\b/.test(await project.text(file));
}

function hasTestsOfItsOwn(file: string, project: RevisionFiles): boolean {
  const { name } = path.posix.parse(file);
  return project.files.some((other) => path.posix.basename(other).includes(name) && isTestFile(other));
}

async function anyMatches(files: readonly string[], pattern: RegExp, project: RevisionFiles): Promise<boolean> {
  for (const file of files.slice(0, MAX_FILES_SEARCHED)) {
    if (pattern.test(await project.text(file))) return true;
  }
  return false;
}
