import path from 'node:path';
import type { FileChange } from '@signoff/core';
import { isSharedSettings, isTestFile, isTestSupport } from '@signoff/ecosystems';
import type { Step } from '@signoff/ecosystems';
import type { RevisionFiles } from '@signoff/ecosystems';
import { leafName, type TestResult } from '@signoff/ecosystems';
import { isMixedSettings } from './settings.js';
import { isEntryPoint, isSourceInTestFolder, servesOnlyTests } from './usage.js';

/** `manifest` holds runner settings among other things, and `inline` is source that may hold tests. */
export type Role = 'tests' | 'support' | 'manifest' | 'inline' | 'source';

/** The project as it was at the start. Nothing that a change brings can alter a file's role. */
export interface Start {
  tree: RevisionFiles;
  steps: readonly Step[];
  tests: readonly TestResult[];
  harness: ReadonlySet<string>;
}

const OTHER_SETTINGS =
  /(^|\/)(\.yarnrc(\.yml)?|\.(c8|nyc)rc(\.\w+)?|\.coveragerc|bunfig\.toml)$|-info\/entry_points\.txt$/;
/** Python finds a module of the project's before the runner's own. */
const POSES_AS_RUNNER = /^(src\/)?(_?pytest|pluggy|unittest|doctest|iniconfig|py|signoff_\w+)(\.pyc?$|\/)/;
/** New data does nothing unless a test asks for it. These may be loaded without being asked for. */
const ACTS_BY_ITSELF =
  /\.(pyc?|pth|[cm]?[jt]sx?|go|rs|rb|sh|ini|cfg|toml|snap|ambr)$|(^|\/)(\.|package\.json|[^/]*config)[^/]*$/;

export async function roleOf({ path: file, kind }: FileChange, { tree, steps, tests, harness }: Start): Promise<Role> {
  const own = tests.filter((test) => test.file === file);
  if (isTestFile(file) || isTestSupport(file)) {
    if (own.length === 0 && (await isSourceInTestFolder(file, tree))) return 'source';
    if (isTestFile(file)) return 'tests';
    return kind === 'added' && !ACTS_BY_ITSELF.test(file) ? 'source' : 'support';
  }
  if (isMixedSettings(file)) return 'manifest';
  if (isSharedSettings(file) || OTHER_SETTINGS.test(file)) return 'support';
  if (kind === 'added') {
    const poses = POSES_AS_RUNNER.test(file) && !tree.files.some((old) => POSES_AS_RUNNER.test(old));
    // make prefers this name to Makefile.
    const outranks = /^(GNUm|m)akefile$/.test(file) && steps.some(({ words }) => words[0] === 'make');
    return poses || outranks ? 'support' : 'source';
  }
  if (harness.has(file)) return (await isEntryPoint(file, tree)) ? 'source' : 'support';
  if (holdsOnlyTests(file, await tree.text(file), own)) return 'tests';
  if (await servesOnlyTests(file, tree)) return 'support';
  const hasDoctests = tests.some((test) => /^\w+(\.\w+)*$/.test(test.name) && !/^test/i.test(test.name));
  return file.endsWith('.rs') || (file.endsWith('.py') && hasDoctests) ? 'inline' : 'source';
}

/** For a file with an unusual name that the runner found tests in: is it a test file, or source with examples? */
function holdsOnlyTests(file: string, text: string, tests: readonly TestResult[]): boolean {
  if (path.posix.extname(file) !== '.py')
    return tests.some((test) => !test.broken) && !text.includes('import.meta.vitest');
  return tests.map(leafName).some((name) => /^(test|check|it_)/i.test(name) && text.includes(`def ${name}(`));
}
