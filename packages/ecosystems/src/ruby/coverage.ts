import type { Coverage, WasRun } from '../contracts/coverage.js';
import { type RecordedFile, readLineRecords } from '../shared/coverage-records.js';

function wasRun({ ran, runnable }: RecordedFile): WasRun {
  return ({ line }) => (runnable.has(line) ? ran.has(line) : undefined);
}

export const coverage: Coverage = {
  name: 'ruby',
  files: /\.rb$/,
  holdsNoStatement: /^\s*((end|else|ensure|begin)\s*(#.*)?$|#)/,
  read: (run) => readLineRecords(run, wasRun),
};
