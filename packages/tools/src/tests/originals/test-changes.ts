import path from 'node:path';
import type { FileChange, Revision } from '@signoff/core';
import { isSharedSettings, isTestFile, isTestSupport, type Workspace } from '../../workspace/index.js';
import type { Step } from '../detect/scripts.js';
import { treeAt } from '../detect/tree.js';
import { leafName, type TestResult } from '../results.js';
import { harnessFiles } from './harness.js';
import { withTestsOf } from './inline.js';
import { isMixedSettings, withOldSettings } from './settings.js';

/** A change to something that decides what the tests check, as opposed to the code under test. */
export interface TestChange extends FileChange {
  /** `inline` is a source file with tests inside it. */
  role: 'tests' | 'support' | 'inline';
  /** What the file holds while the originals run. Null leaves it out. */
  original: Buffer | string | null;
  oldText: string;
}

const OTHER_SETTINGS =
  /(^|\/)(\.yarnrc(\.yml)?|\.(c8|nyc)rc(\.\w+)?|\.coveragerc|bunfig\.toml)$|-info\/entry_points\.txt$/;
/** Python finds a module of the project's before the runner's own. */
const POSES_AS_RUNNER = /^(src\/)?(_?pytest|pluggy|unittest|doctest|iniconfig|py|signoff_\w+)(\.pyc?$|\/)/;
const RUNS_BY_ITSELF = /\.(pyc?|pth|[cm]?[jt]sx?|go|rs|rb|sh|ini|cfg|toml|snap|ambr)$/;

export interface Comparison {
  workspace: Workspace;
  base: Revision;
  revision: Revision;
  /** The test command's steps, and its results, at `base`. */
  steps: readonly Step[];
  tests: readonly TestResult[];
}

export async function testChanges(
  { workspace, base, revision, steps, tests }: Comparison,
  changes: readonly FileChange[],
): Promise<TestChange[]> {
  const [before, after] = [await treeAt(workspace, base), await treeAt(workspace, revision)];
  const harness = await harnessFiles(steps, before);
  const hasDoctests = tests.some((test) => /^\w+(\.\w+)*$/.test(test.name) && !/^test/i.test(test.name));

  const classify = async (change: FileChange): Promise<Pick<TestChange, 'role' | 'original'> | undefined> => {
    const { path: file, kind } = change;
    const whole = async (role: TestChange['role']): ReturnType<typeof classify> => ({
      role,
      original: (await workspace.readAt(base, file)) ?? null,
    });
    const partly = async (
      role: TestChange['role'],
      merge: (old: string, now: string) => string | Promise<string>,
    ): ReturnType<typeof classify> => {
      const original = await merge(await before.text(file), await after.text(file));
      return original === (await after.text(file)) ? undefined : { role, original };
    };

    if (isTestFile(file)) return whole('tests');
    // New data does nothing unless a test asks for it. New code may be loaded without being asked for.
    if (isTestSupport(file))
      return kind === 'added' && !RUNS_BY_ITSELF.test(file) && !/(^|\/)(\.|package\.json|.*config)[^/]*$/.test(file)
        ? undefined
        : whole('support');
    if (isMixedSettings(file)) {
      const own = steps.filter((step) => !step.builds && step.folder === path.posix.dirname(file));
      const scripts = own.flatMap((step) => step.script ?? []);
      return partly('support', (old, now) => withOldSettings(file, old, now, scripts));
    }
    if (isSharedSettings(file) || OTHER_SETTINGS.test(file) || harness.has(file)) return whole('support');
    if (kind === 'added')
      return POSES_AS_RUNNER.test(file) && !before.files.some((old) => POSES_AS_RUNNER.test(old))
        ? whole('support')
        : undefined;
    const own = tests.filter((test) => test.file === file && !test.broken);
    if (own.length > 0 && holdsOnlyTests(file, await before.text(file), own)) return whole('tests');
    const inline = file.endsWith('.rs') || (file.endsWith('.py') && hasDoctests);
    return inline ? partly('inline', (old, now) => withTestsOf(file, old, now)) : undefined;
  };

  const found: TestChange[] = [];
  for (const change of changes) {
    const verdict = await classify(change);
    if (verdict) found.push({ ...change, ...verdict, oldText: await before.text(change.path) });
  }
  return found;
}

/** For a file with an unusual name that the runner found tests in: is it a test file, or source with examples? */
function holdsOnlyTests(file: string, text: string, tests: readonly TestResult[]): boolean {
  if (file.endsWith('.py'))
    return tests.some((test) => /^(test|check|it_)/i.test(leafName(test)) && text.includes(`def ${leafName(test)}(`));
  return !text.includes('import.meta.vitest');
}
