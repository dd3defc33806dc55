/** The files of one revision. Paths are relative, with forward slashes. */
export interface RevisionFiles {
  files: readonly string[];
  has(path: string): boolean;
  /** Empty for a file that is not there. */
  text(path: string): Promise<string>;
}

/** What detection looks at: a folder's files in one revision, and what is installed for it now. */
export interface Project extends RevisionFiles {
  /** The folder on disk. */
  root: string;
  /** Whether a path in that folder exists on disk, such as `.venv/bin/python`. */
  installed(path: string): boolean;
  /** Whether a shell command exits with 0 there. */
  succeeds(command: string): Promise<boolean>;
  /** Whether a program is among the project's own or on PATH. */
  hasProgram(name: string): boolean;
  /** Whether commands can reach the network. */
  hasNetwork: boolean;
  /** The project in one of its folders. */
  inFolder(folder: string): Project;
}

/** One simple command that the test command leads to. */
export interface Step {
  words: string[];
  /** The folder that it runs in. */
  folder: string;
  /** The package script that it is part of. */
  script?: string;
  /** Whether it is there to build the source rather than to test it. */
  builds: boolean;
}
