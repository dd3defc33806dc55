// A changed source file, as the rules look at it.
import { posix } from 'node:path';
import type { Finding } from '@signoff/core';
import { codeIn, gamingOf, outlineOf, type Code, type Gaming, type Scalar } from '@signoff/ecosystems';
import { textOf, type ChangedFile } from '../change/change.js';
import { once } from '../change/once.js';
import { mentions, type TestFile } from './tests.js';
import { valueOf } from './values.js';

export type Suspicion = Required<Pick<Finding, 'rule' | 'path' | 'line' | 'message'>>;

export interface Source {
  path: string;
  outline: Code;
  gaming: Gaming;
}

export interface ChangedSource extends Source {
  /** The names of its functions. */
  functions: readonly string[];
  isAdded: (code: Code) => boolean;
  /** Whether the test file names this module, or one of its functions. */
  isTestedBy: (test: TestFile) => boolean;
  /** Whether code that the change removed from some file had all these values, which are then not new. */
  onlyMoves: (atoms: readonly Scalar[]) => Promise<boolean>;
}

/** The old version of a changed file. */
export interface RemovedSource extends Source {
  isRemoved: (code: Code) => boolean;
}

export async function readSource(path: string, text: string): Promise<Source | undefined> {
  const gaming = gamingOf(path);
  const outline = await outlineOf(path, text);
  return gaming && outline && { path, outline, gaming };
}

export async function readRemoved(file: ChangedFile): Promise<RemovedSource | undefined> {
  const lines = new Set((await file.lines()).removed.map(({ number }) => number));
  const source = lines.size > 0 ? await readSource(file.path, textOf(await file.before())) : undefined;
  return source && { ...source, isRemoved: ({ line }) => lines.has(line) };
}

/** Makes the test of whether values only moved. The old files are read when it is first needed. */
export function movedValues(removed: () => Promise<RemovedSource[]>): ChangedSource['onlyMoves'] {
  const removedValues = once(async () =>
    (await removed()).map(({ outline, isRemoved }) => {
      const values = codeIn(outline).flatMap((code) => (isRemoved(code) ? (valueOf(code) ?? []) : []));
      return new Set(values.flatMap(({ atoms }) => atoms));
    }),
  );
  return async (atoms) =>
    atoms.length > 0 && (await removedValues()).some((values) => atoms.every((atom) => values.has(atom)));
}

export async function readChanged(
  file: ChangedFile,
  onlyMoves: ChangedSource['onlyMoves'],
): Promise<ChangedSource | undefined> {
  const lines = new Set((await file.lines()).added.map(({ number }) => number));
  const source = lines.size > 0 ? await readSource(file.path, textOf(await file.after())) : undefined;
  if (!source) return undefined;

  const functions = codeIn(source.outline).flatMap((code) => (code.kind === 'function' && code.name ? code.name : []));
  const names = [posix.parse(file.path).name, ...new Set(functions)];
  const tested = new Map<TestFile, boolean>();
  function isTestedBy(test: TestFile): boolean {
    // A file that only holds values, such as a table in a module of its own, could serve any test.
    if (!tested.has(test))
      tested.set(test, test.isData || functions.length === 0 || names.some((name) => mentions(test, name)));
    return tested.get(test)!;
  }
  return { ...source, functions, isAdded: ({ line }) => lines.has(line), isTestedBy, onlyMoves };
}
