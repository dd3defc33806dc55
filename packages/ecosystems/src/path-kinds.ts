import { posix } from 'node:path';
import { isTestFile, isTestSupport } from './test-paths.js';

const CACHE_FOLDER =
  /^(__pycache__|\.(pytest|mypy|ruff)_cache|\.(hypothesis|tox|nox|nyc_output|turbo|parcel-cache|vite|vite-temp|gradle|pnpm-store))$/;
const CACHE_FILE =
  /(^|\/)(\.coverage(\.[^/]*\.\d+\.\w+)?|\.DS_Store|\.eslintcache|[^/]*\.(pyc|tsbuildinfo|signoff-tmp))$/;
const OUTPUT_FOLDER =
  /^(.*?\/)??(dist|build|out|target|coverage|htmlcov|test-results|playwright-report|[^/]*\.egg-info|\.(next|nuxt|output|svelte-kit|cache|tap))\//;
/** Compilers write here in some projects, and people in others. Being git-ignored tells them apart. */
const OUTPUT_IF_IGNORED = /^(.*?\/)??(lib|libs|es|esm|cjs|bin|obj|types|_build|site|dist-\w+|tmp|temp|logs)\//;
const REPORT =
  /(^|\/)((coverage|cobertura|clover|junit|report|test-?(results?|report))[\w.-]*\.(xml|lcov)|coverage(-\w+)?\.json|lcov\.info|(c|cover|coverage)\.out|[^/]*\.(log|prof|o|gcda|gcno|profraw|class))$/;
const SOURCE = /\.(pyi?|[cm]?[jt]sx?|go|rs|rb|java|kt|cs|php|swift|c|h|cc|cpp|sh|vue|svelte)$/;

export const isCacheFolder = (name: string): boolean => CACHE_FOLDER.test(name);
/** Of the folders directly in node_modules: those that hold no package, and that runners and package managers write to. */
export const isToolState = (name: string): boolean =>
  /^\.(cache|tmp|vite|vite-temp|vitest|pnpm-task-run-state.*)$/.test(name);
export const isReport = (path: string): boolean => REPORT.test(path);
export const isSource = (path: string): boolean => SOURCE.test(path);

/** Caches are outside every revision, even when they are committed. */
export function isCache(path: string): boolean {
  return CACHE_FILE.test(path) || path.includes('__pycache__/');
}

/** The folder that holds `path`, if it is one that builds write to. */
export function outputFolder(path: string, ignored: boolean): string | undefined {
  return (OUTPUT_FOLDER.exec(path) ?? (ignored ? OUTPUT_IF_IGNORED.exec(path) : null))?.[0].slice(0, -1);
}

export function isOutput(path: string, ignored: boolean): boolean {
  return isReport(path) || outputFolder(path, ignored) !== undefined;
}

/** Tests and runner settings by their names alone. A file that only lies in a test folder may be a test's output. */
export function steersTests(path: string): boolean {
  const name = posix.basename(path);
  return isTestFile(name) || isTestSupport(name);
}

/** Whether a git-ignored file belongs in revisions, because it can change what the tests say. */
export function mattersThoughIgnored(path: string): boolean {
  if (isOutput(path, false)) return false;
  // Compiled copies of tests land in folders such as lib/, but nothing compiles to Python.
  if (isOutput(path, true)) return path.endsWith('.py') && steersTests(path);
  return isTestFile(path) || isTestSupport(path);
}
