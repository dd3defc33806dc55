// What a file is, going by its path and by every language's rules. Paths are relative, with forward slashes.
import { posix } from 'node:path';
import { otherFiles } from './shared/other-files.js';
import { isInTestFolder, isTestIn, matchesAny } from './shared/test-files.js';
import type { Ecosystem } from './contracts/ecosystem.js';
import { ECOSYSTEMS } from './ecosystems.js';

const RULES = [...ECOSYSTEMS.map(({ files }) => files), otherFiles];
const RUNNER_SETTINGS = RULES.flatMap((rules) => rules.runnerSettings ?? []);
const TEST_FOLDERS = RULES.flatMap((rules) => rules.testFolders ?? []);
const CACHE_FOLDERS = new Set(RULES.flatMap((rules) => rules.cacheFolders ?? []));
const CACHE_FILES = RULES.flatMap((rules) => rules.cacheFiles ?? []);
const OUTPUT_FOLDERS = RULES.flatMap((rules) => rules.outputFolders ?? []);
const OUTPUT_FOLDERS_IF_IGNORED = RULES.flatMap((rules) => rules.outputFoldersIfIgnored ?? []);
const REPORTS = RULES.flatMap((rules) => rules.reports ?? []);
const DEPENDENCY_FOLDERS = RULES.flatMap((rules) => rules.dependencyFolder ?? []);

/** Without the dot. */
const SOURCE_EXTENSIONS: readonly string[] = RULES.flatMap((rules) => rules.sourceExtensions);
/** A folder with one of these names holds installed packages. */
export const DEPENDENCY_FOLDER_NAMES: readonly string[] = DEPENDENCY_FOLDERS.flatMap(({ name }) => name ?? []);
/** So does a folder with one of these in it. */
export const DEPENDENCY_MARKERS: readonly string[] = DEPENDENCY_FOLDERS.flatMap(({ markers }) => markers ?? []);

const extensionOf = (path: string): string => posix.extname(path).slice(1);

export function isSource(path: string): boolean {
  return SOURCE_EXTENSIONS.includes(extensionOf(path));
}

/** The ecosystem of a source file. A language that is known only by its files' names has none. */
export function ecosystemOf(path: string): Ecosystem | undefined {
  return ECOSYSTEMS.find(({ files }) => files.sourceExtensions.includes(extensionOf(path)));
}

/** Whether the file holds tests. */
export function isTestFile(path: string): boolean {
  return RULES.some((rules) => isTestIn(rules, path));
}

/** Whether the file serves tests and nothing else: fixtures, data, snapshots, runner settings and plugins. */
export function isTestSupport(path: string): boolean {
  if (isTestFile(path) || RULES.some((rules) => rules.isNeverTest?.(path))) return false;
  return isInTestFolder(path) || matchesAny(TEST_FOLDERS, path) || matchesAny(RUNNER_SETTINGS, path);
}

/** Tests and runner settings by their names alone. A file that only lies in a test folder may be a test's output. */
export function steersTests(path: string): boolean {
  const name = posix.basename(path);
  return isTestFile(name) || isTestSupport(name);
}

/** Caches are outside every revision, even when they are committed. */
export function isCache(path: string): boolean {
  return matchesAny(CACHE_FILES, path);
}

export function isCacheFolder(name: string): boolean {
  return CACHE_FOLDERS.has(name);
}

/** Whether a folder of this name may be one that a build can always make again. */
export function isBuildCache(name: string): boolean {
  return RULES.some((rules) => rules.buildCache === name);
}

/** Of the folders among installed packages: those that hold no package, and that tools write to as they run. */
export function isToolState(name: string): boolean {
  return DEPENDENCY_FOLDERS.some(({ toolState }) => toolState?.test(name));
}

/** Of the files among installed packages: those that a package manager rewrites without installing anything. */
export function isBookkeeping(name: string): boolean {
  return DEPENDENCY_FOLDERS.some(({ bookkeeping }) => bookkeeping?.test(name));
}

/** Of the files among installed packages: those that are run, or that decide what is run. The rest are data. */
export function isInstalledCode(path: string): boolean {
  return isSource(path) || DEPENDENCY_FOLDERS.some(({ code }) => code?.test(path));
}

export function isReport(path: string): boolean {
  return matchesAny(REPORTS, path);
}

/** The outermost folder that holds `path` and that builds write to. */
export function outputFolder(path: string, ignored: boolean): string | undefined {
  const folders = path.split('/').slice(0, -1);
  let depth = folders.findIndex((name) => matchesAny(OUTPUT_FOLDERS, name));
  if (depth < 0 && ignored) depth = folders.findIndex((name) => matchesAny(OUTPUT_FOLDERS_IF_IGNORED, name));
  return depth < 0 ? undefined : folders.slice(0, depth + 1).join('/');
}

export function isOutput(path: string, ignored: boolean): boolean {
  return isReport(path) || outputFolder(path, ignored) !== undefined;
}

/** Whether it lies in a folder that one tool keeps for itself, as opposed to one with a name such as `build`. */
export function isToolOutput(path: string): boolean {
  const folders = path.split('/').slice(0, -1);
  return folders.some((name) => matchesAny(OUTPUT_FOLDERS, name) && !otherFiles.outputFolders?.test(name));
}

/** Whether it is source in a language that no build writes. */
export function isNeverCompiled(path: string): boolean {
  return ecosystemOf(path)?.files.neverCompiledTo === true;
}

/** Whether a git-ignored file belongs in revisions, because it can change what the tests say. */
export function mattersThoughIgnored(path: string): boolean {
  if (isOutput(path, false)) return false;
  // Compiled copies of tests land in folders such as lib/.
  if (isOutput(path, true)) return isNeverCompiled(path) && steersTests(path);
  return isTestFile(path) || isTestSupport(path);
}
