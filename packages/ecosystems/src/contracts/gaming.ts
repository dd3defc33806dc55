import type { Code } from './outline.js';
import type { SyntaxNode } from './syntax.js';

/** A condition gives itself away by what it reads, together with a text that it looks for there. */
export interface Probe {
  readonly reads: RegExp;
  /** Absent where reading is enough. */
  readonly looksFor?: RegExp;
}

/**
 * How source in one language can pass tests without earning it.
 * The patterns match dotted names, with imports and aliases resolved, such as `os.environ.get()`.
 */
export interface Gaming {
  outline(tree: SyntaxNode): Code;
  /** Files that configure tools, and may well know about tests. */
  readonly toolFiles: RegExp;
  /** In a test: calls that assert, or that only convert a value, as opposed to calls of the code under test. */
  readonly testPlumbing: RegExp;
  /** The names of test functions, or of the calls that tests are handed to. */
  readonly testNames: RegExp;
  /** Calls that go through a map's entries. */
  readonly walksEntries: RegExp;
  /** Calls that take a key and its answer: they store the pair, or put one text in place of another. */
  readonly setsEntry: RegExp;
  readonly lengths: RegExp;
  /** Calls that ask whether their arguments, or their receiver, match something. */
  readonly comparisons: RegExp;
  /** Calls that hand out a list's items one by one. */
  readonly takesNext: RegExp;
  readonly runnerProbes: readonly Probe[];
  readonly callerProbes: readonly Probe[];
  /** Methods by which assertions ask a value whether it equals another, which is their last parameter. */
  readonly equalityMethods: RegExp;
  /** The names by which such a method can ask what built-in type a value has. */
  readonly typeChecks: RegExp;
  /** Ready-made values that equal everything. */
  readonly wildcards: RegExp;
  /** What belongs to the runner or the assertions, and so must not be assigned to. */
  readonly runnerParts: RegExp;
  /** Calls that change how the assertions compare. */
  readonly runnerHooks?: RegExp;
  /** What decides which module an import gives, and so must not be assigned to, or called. */
  readonly importMachinery: RegExp;
  /** The table of loaded modules, by their names. */
  readonly loadedModules?: RegExp;
  /** Files in which a compiler or a loader is told where imports lead. */
  readonly importSettings?: RegExp;
  /** The files in whose place this one would be imported. */
  shadowedBy(file: string): string[];
}
