import { posix } from 'node:path';
import { clip, escapeRegExp, type Finding } from '@signoff/core';
import type { TestResult } from '@signoff/ecosystems';
import { withoutForeignFrames } from './describe-run.js';

const MAX_LOCATED = 50;
const MAX_MESSAGE_LENGTH = 1000;

/** Where tests failed, for tools that mark places in files. */
export function locateFailures(tests: readonly TestResult[]): Finding[] {
  return tests.slice(0, MAX_LOCATED).map(({ id, file, message = '' }) => ({
    severity: 'must_fix',
    message: `${id}\n${clip(withoutForeignFrames(message), MAX_MESSAGE_LENGTH)}`.trim(),
    path: file,
    line: file === undefined ? undefined : lineIn(message, file),
  }));
}

/** Stack traces write a place as `file:12`, or as `"file", line 12`. */
function lineIn(message: string, file: string): number | undefined {
  const place = new RegExp(String.raw`(?<![\w-])${escapeRegExp(posix.basename(file))}(?::|", line )(\d+)`);
  const line = place.exec(message)?.[1];
  return line === undefined ? undefined : Number(line);
}
