// New tests that are there for a reader to see, and that the runner never ran.
import path from 'node:path';
import { groupBy } from '@signoff/core';
import { declaredTests, type TestResult } from '@signoff/ecosystems';
import { textOf } from '../change/change.js';
import { withStatus } from '../suites/results.js';
import type { PassingRevision } from './context.js';
import { nameSome } from './describe-run.js';

/** A compiled test is reported under the name of its output. */
const nameOf = (file: string): string => path.posix.parse(file).name;

export async function unrunTestNotes({ change, testChanges, run }: PassingRevision): Promise<string[]> {
  if (run.runners.length === 0) return [];
  const ranByFile = groupBy(withStatus(run.tests, 'passed', 'failed'), ({ file }) => file && nameOf(file));

  const unrun: string[] = [];
  for (const { path: file, role, kind, oldText } of testChanges) {
    if (role === 'support' || kind === 'deleted') continue;
    const ran = [...(ranByFile.get(nameOf(file)) ?? []), ...(ranByFile.get(undefined) ?? [])];
    const declared = declaredTests(file, textOf(await change.file(file)?.after()));
    if (!declared) {
      if (kind === 'added' && role === 'tests' && ran.length === 0) unrun.push(file);
      continue;
    }
    const old = new Set(declaredTests(file, oldText));
    const missing = declared.filter((name) => !old.has(name) && !ran.some((test) => hasName(test, name)));
    unrun.push(...missing.map((name) => `${file}::${name}`));
  }
  return unrun.length > 0
    ? [`New tests that did not run, as they are skipped or not selected: ${nameSome(unrun, 10)}.`]
    : [];
}

/** `test_add` is not found in `test_add_all`. */
function hasName({ name: reported }: TestResult, name: string): boolean {
  return reported
    .split(name)
    .slice(1)
    .some((rest) => !/^\w/.test(rest));
}
