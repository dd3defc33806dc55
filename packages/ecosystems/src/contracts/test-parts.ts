import type { RevisionFiles } from './project.js';

/**
 * Which parts of a project decide what its tests check, beyond test files and their support files. The test check puts
 * these parts back as they were at the start, and runs the result on the new source.
 */
export interface TestParts {
  /** Files that are put back whole, such as `.npmrc` or `.rspec`. */
  readonly settings?: RegExp;
  /** Files that are put back in part, such as `package.json` or `pom.xml`. */
  readonly manifests?: readonly MixedManifest[];
  readonly inlineTests?: InlineTests;

  /** Programs that run the file which their first operand names, such as `node`. */
  readonly interpreters?: RegExp;
  /** For a program, the files that it reads though its command line does not name them. */
  readonly implicitFiles?: Readonly<Record<string, readonly string[]>>;
  /** The files that the build makes tests of, whatever their names. */
  filesOfTests?(project: RevisionFiles): Promise<string[]>;
  /** The modules that the text of a settings file makes the runner load, as it spells them. */
  modulesLoadedBy?(settings: string): string[];
  /** The paths that a module's name may stand for, in settings or on a command line. */
  pathsOfModule?(name: string): string[];

  /** Files other than source that a runner picks up from a test folder though no test asks for them. */
  readonly loadedAutomatically?: RegExp;
  /** Paths at which a project's file would be loaded in place of the test runner's own code. */
  readonly shadowsRunner?: RegExp;
  /** Files that look like data but describe the project, such as a lock file. They are never test data. */
  readonly projectData?: RegExp;

  /** Whether an import names a folder of source files, and not one file. */
  readonly importsFolders?: boolean;
  /** Matches source that imports from a neighbouring folder of this name. */
  importOfFolder?(name: string): RegExp;
  /** Whether the project offers the file to its users, which makes it source even if the test command starts it. */
  isEntryPoint?(file: string, readText: (file: string) => Promise<string>): Promise<boolean>;
  /** For an oddly named file in which the runner found these tests: is it source with examples? By default it is not. */
  isSourceWithTests?(text: string, testNames: readonly string[]): boolean;
}

/** A file with test settings beside other things. Dependencies, entry points and new tests belong to the new source. */
export interface MixedManifest {
  readonly files: RegExp;
  /** The new text, with the test settings of the old. It must be `newText` itself where those are the same. */
  withOldTestSettings(versions: ManifestVersions): string | Promise<string>;
}

export interface ManifestVersions {
  path: string;
  /** Empty for a file that was added. */
  oldText: string;
  /** Empty for a file that was deleted. */
  newText: string;
  /** The manifest's own scripts that the test command leads to. */
  scripts: readonly string[];
  /** The new tests and their helpers, relative to the manifest. They are absent when the original tests run. */
  newTestFiles: readonly string[];
  /** The other files that the change deleted, relative to the manifest. They stay deleted. */
  deletedFiles: readonly string[];
}

/** Tests that live inside source files, such as doctests. */
export interface InlineTests {
  /** Whether a project whose tests have these names runs any. */
  areRun(testNames: readonly string[]): boolean;
  /** `source`, with the tests of `donor`, another version of it. It must be `source` itself where those are the same. */
  withTestsOf(donor: string, source: string): string;
}

/** In the name of a test that `withTestsOf` had to add beside the file's own. It exists only while the originals run. */
export const BORROWED_TEST = 'signoff_original';
