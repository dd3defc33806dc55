import path from 'node:path';
import { isTestFile } from '@signoff/ecosystems';
import type { Change } from '../../change/change.js';
import type { Baseline } from './baseline.js';

/** The test files that failed at the start, that changed, or that are named after a changed file. */
export function affectedTestFiles(baseline: Baseline, change: Change): string[] {
  const changed = change.files.filter((file) => file.kind !== 'deleted').map((file) => file.path);
  const failed = baseline.tests.flatMap(({ status, file }) => (status === 'failed' && file) || []);
  return [...new Set([...failed, ...testFilesFor(changed, baseline)])];
}

/** Those of `files` that are test files, and the test files that are named after any of them. */
export function testFilesFor(files: readonly string[], { tests }: Pick<Baseline, 'tests'>): string[] {
  const stems = [...new Set(files.map(stemOf))].filter((stem) => stem.length > 2);
  const testFiles = [...new Set(tests.flatMap(({ file }) => file ?? []))];
  const namedAfter = testFiles.filter((file) => {
    const name = path.posix.basename(file).toLowerCase();
    return stems.some((stem) => name.includes(stem));
  });
  return [...new Set([...namedAfter, ...files.filter(isTestFile)])];
}

function stemOf(file: string): string {
  return path.posix.parse(file).name.replace(/^_+/, '').toLowerCase();
}
