import type { Project, RevisionFiles, Step } from './project.js';
import type { Report } from './results.js';

/** How a language's tests are found and run, and how their results are read. */
export interface Testing {
  /** The names of the files that mark a project's own folder. Suites are looked for there, and at the root. */
  readonly manifests: readonly string[];
  /** Whether the test command leaves out the projects in folders below, so that each is a suite of its own. */
  readonly stopsAtNestedProjects?: boolean;
  /**
   * How many test files the project's suite has, or 0 if there is no suite. The largest suite always runs.
   * A value between 0 and 1 marks a suite that runs only where no language has a test file.
   */
  countTests(project: Project): number | Promise<number>;
  /** Whether the suite looks ready to run on this machine. One that is not the largest runs only then. */
  isSetUp(project: Project): boolean | Promise<boolean>;
  /** How the project itself runs the suite. */
  plan(project: Project): TestPlan | Promise<TestPlan>;
  /** The languages in which Signoff can write a project's first tests. */
  readonly firstTests?: readonly FirstTests[];
  /** The build command, when the tests load built output and `steps` do not build it. */
  detectBuild?(steps: readonly Step[], project: Project): Promise<string | undefined>;
  /** The scripts that a step starts, as `npm test` starts a package's. */
  scriptsStartedBy?(step: Step, revision: RevisionFiles): Promise<Script[]>;

  readonly runners: readonly Runner[];
  readonly hooks: Hooks;
  /** Matches a command that waits for changes for ever, in other words than `--watch`. */
  readonly watchers?: RegExp;
  /** Matches the end of a test's name that tells its cases apart, such as `[1-2]`. */
  readonly caseSuffix?: RegExp;
}

export interface TestPlan {
  command: string;
  /** Folders of the project to put first in variables that list folders, such as `{ PYTHONPATH: ['src'] }`. */
  searchPaths?: Readonly<Record<string, readonly string[]>>;
}

export interface DetectedSuite extends TestPlan {
  /** Where the command runs, relative to the workspace. */
  folder: string;
}

export type TestLanguage = 'python' | 'javascript' | 'typescript';

export interface FirstTests {
  language: TestLanguage;
  /** Matches the source files that are tested in this language. */
  source: RegExp;
  /** Tells an agent the language, and which runner to write for. */
  advice: string;
  /** How the tests run, whether or not there are any yet. */
  plan(project: Project): Promise<TestPlan>;
}

/** A shell line that a project keeps under a name. The steps in it take its other fields. */
export interface Script extends Omit<Step, 'words'> {
  line: string;
}

export interface Runner {
  /** Each process of the runner writes `reports/NAME.UNIQUE` in the hooks' folder. */
  readonly name: string;
  /** Matches a command that is sure to start this runner, so that a missing report is a failure. */
  readonly command?: RegExp;
  /** Whether it can be held to some test files. */
  readonly selects?: boolean;
  /** Whether its hook takes `--watch` off its command line. */
  readonly stopsWatching?: boolean;
  parse(report: string): Report | Promise<Report>;
  /** For a runner that needs no hook: whether a command's output holds its report. */
  isInOutput?(output: string): boolean;
  /** Whether a command's output shows that it left out some tests, where the reports would not. */
  wasCutShort?(output: string, succeeded: boolean): boolean;
  /** For a runner whose report names no files: the one among `files` that holds a test. */
  fileOf?(testName: string, files: readonly string[]): string | undefined;
}

/**
 * Has the runners write reports. Flags appended to a test script often miss the runner, so each is reached through
 * the environment instead. A command may start any language's runner, so a run has every language's hooks.
 */
export interface Hooks {
  /** What is in this folder is copied to the hooks' folder. There, `bin/` comes first on PATH. */
  readonly scripts?: () => string;
  /** Matches the files that show a project to need these hooks. By default every project gets them. */
  readonly neededFor?: RegExp;
  /** Shell scripts among those, to run before and after the test command. */
  readonly before?: string;
  readonly after?: string;
  variables?(run: HookRun): Variable[];
  /** More files for the hooks' folder, by their paths in it. */
  files?(run: HookRun): Record<string, string>;
}

/** One run of the tests. The scripts read it from `run.json`. */
export interface HookRun {
  /** The hooks' folder: a fresh one outside the workspace, whose name starts with `signoff-hooks-`. */
  folder: string;
  /** The workspace, as the command sees it. */
  root: string;
  /** The only test files to run, as absolute paths. */
  files?: readonly string[];
  /** A test file for the runner to load though the command does not name it, if it lies below the runner's folder. */
  extraFile?: string;
  /** Whether to stop at the first failure. */
  bail?: boolean;
  /** Set for a run on planted bugs or on the Tester's file, which linters would only slow down or refuse. */
  skipLinters?: boolean;
  /** Whether the command writes JUnit files of its own, which are read instead of the hooks' reports. */
  ownReport: boolean;
}

export interface Variable {
  name: string;
  value: string;
  /** If given, the present value is kept after the new one, with this between them. */
  separator?: string;
}
