/** What a language's files are, going by their paths. Paths are relative, with forward slashes. */
export interface FileRules {
  /** Without the dot. */
  readonly sourceExtensions: readonly string[];
  /** Files that hold tests, wherever they lie. */
  readonly tests?: readonly RegExp[];
  /** Source files that the runners take for tests whenever they lie in a test folder, whatever their names. */
  readonly testsByFolder?: RegExp;
  /** Matches the files in folders that this language keeps for tests, beyond the usual `test/` and `spec/`. */
  readonly testFolders?: RegExp;
  /** Whether a file is no part of the tests, whatever it and its folders are called. */
  isNeverTest?(path: string): boolean;
  /** Files that serve only the runner: its settings, plugins and stored snapshots. */
  readonly runnerSettings?: readonly RegExp[];
  /** No build writes files of this language, so one that lies among build output was put there on purpose. */
  readonly neverCompiledTo?: boolean;

  readonly dependencyFolder?: DependencyFolder;
  /** Names of folders that tools write for themselves. They are never looked into. */
  readonly cacheFolders?: readonly string[];
  /** Files that tools write for themselves. They are in no revision, even when they are committed. */
  readonly cacheFiles?: readonly RegExp[];
  /** Matches the names of folders that builds write to. */
  readonly outputFolders?: RegExp;
  /** The same for names that people also give to source folders. Being git-ignored tells the two apart. */
  readonly outputFoldersIfIgnored?: RegExp;
  /** A folder that a build can always make again, and that is too large to watch. It holds a CACHEDIR.TAG. */
  readonly buildCache?: string;
  /** Reports and compiled files, which test runs leave in any folder. */
  readonly reports?: readonly RegExp[];
}

/** A folder of installed packages inside a project. It is known by its name, or by a marker in it. */
export interface DependencyFolder {
  readonly name?: string;
  /** Paths in the folder. */
  readonly markers?: readonly string[];
  /** Matches the folders directly in it that hold no package, and that tools write to as they run. */
  readonly toolState?: RegExp;
  /** Matches the files in it that a package manager rewrites without installing anything. */
  readonly bookkeeping?: RegExp;
  /** Matches the files in it, other than source, that are run or that decide what is run. */
  readonly code?: RegExp;
}
