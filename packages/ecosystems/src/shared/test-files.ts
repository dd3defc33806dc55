import type { FileRules } from '../contracts/files.js';
import type { RevisionFiles } from '../contracts/project.js';

const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__)\//;
const SUPPORT_FOLDER = /(^|\/)(__snapshots__|__mocks__|__fixtures__|testdata|test[-_](data|utils|helpers|fixtures))\//;
const HELPER_FOLDER = /(^|\/)(tests?|specs?|__tests__)\/(.*\/)?(fixtures?|helpers?|support|snapshots|common)\//;

export function matchesAny(patterns: readonly RegExp[] | undefined, path: string): boolean {
  return patterns?.some((pattern) => pattern.test(path)) ?? false;
}

/** Whether the file holds tests in the language that `rules` describe. */
export function isTestIn(rules: FileRules, path: string): boolean {
  if (rules.isNeverTest?.(path) || SUPPORT_FOLDER.test(path) || matchesAny(rules.runnerSettings, path)) return false;
  if (matchesAny(rules.tests, path)) return true;
  return rules.testsByFolder?.test(path) === true && TEST_FOLDER.test(path) && !HELPER_FOLDER.test(path);
}

/** Whether the file lies in a folder that, in any language, is kept for tests and what they use. */
export function isInTestFolder(path: string): boolean {
  return TEST_FOLDER.test(path) || SUPPORT_FOLDER.test(path);
}

/** The files of a revision that hold tests in the language that `rules` describe. */
export function testFilesIn(rules: FileRules, revision: RevisionFiles): string[] {
  return revision.files.filter((file) => isTestIn(rules, file));
}
