import type { Project } from './project.js';

export interface MissingDependency {
  /** As the project declares it. */
  name: string;
  /** The shell command that installs it, where there is one for every machine. */
  install?: string;
}

/** How a language's tests behave, and how to read what they print. */
export interface TestBehaviour {
  /** A line that makes a source file fail when it is loaded. Undefined for a file that tests are not meant to load. */
  breakingLine?(file: string): string | undefined;
  /** What the cases of one parametrised test have in common. Undefined for a test of another language. */
  testFamily?(test: { file?: string; name: string }): string | undefined;
  /** Matches a test file that skips a test by itself, in other words than `skip`, `todo`, `ignore` and `pending`. */
  readonly declaresSkip?: RegExp;
  /** Whether the runners report which file's code skipped a test. */
  readonly reportsWhoSkipped?: boolean;

  /** Runners that may take minutes to build another version of the tree, however quick they were at the start. */
  readonly slowToBuild?: readonly string[];
  /** Whether the build goes by modification times, so that it misses a file whose time was set back. */
  readonly buildsByModificationTime?: boolean;

  /** Matches a line of a stack trace that lies in the runtime or in a dependency. */
  readonly foreignFrame?: RegExp;
  /** Match the output of a tool that could not find the program to start. The first group is its name. */
  readonly missingProgram?: readonly RegExp[];
  /** How to install a program that `command` needs, to follow "Install it with". */
  installAdvice?(program: string, command: string): string | undefined;
  /** Match the output of a tool that could not find a package or a module. The first group is its name. */
  readonly missingPackage?: readonly RegExp[];
  /** The dependency behind such a name, or behind a program's, if the project declares it and it is not installed. */
  missingDependency?(name: string, project: Project): Promise<MissingDependency | undefined>;
  /** Matches each test that a test file declares. The group `name` is a part of the name that the runner reports. */
  readonly testDeclaration?: RegExp;
}
