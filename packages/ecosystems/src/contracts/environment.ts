export type Variables = Readonly<Record<string, string>>;

/** What a language's tools need around them when Signoff runs a command. */
export interface Environment {
  /** Names of the user's variables that commands get. */
  readonly passed: readonly string[];
  /** Those that they get only with the network, such as a registry's address. Matched in any case. */
  readonly passedWithNetwork?: readonly string[];
  /** Set for every command. */
  readonly always?: Variables;
  /** Keeps tools from updating the installed dependencies, or themselves, before they run anything. */
  readonly noImplicitInstall?: Variables;
  /** Keeps tools from waiting for a network that is not there. */
  readonly offline?: Variables;

  /** Files with tokens, relative to the home folder. They are hidden from every command. */
  readonly credentials?: readonly string[];
  /** For some of those, what a command sees in their place: the settings that its tool needs, without the secrets. */
  readonly publicParts?: Readonly<Record<string, (text: string) => string>>;
  /** Like `credentials`, but shown to an install, which needs them to find the user's registry. */
  readonly registrySettings?: readonly string[];
  /** Matches the files in a project that are secret if they hold a token. */
  readonly tokenFiles?: RegExp;

  /** Caches outside the project that should last from one command to the next. Other writes in the home folder do not. */
  caches?(variables: Variables): Cache[];
  /** What a developer's shell has for the project in `root`. */
  activate?(root: string): ProjectEnvironment;
  /** What the project's installed dependencies use from outside it. `installed` are their folders. All are absolute. */
  outsideNeeds?(root: string, installed: readonly string[]): string[];
  /** The machine's folders of packages that the project in `root` can import from. They need not exist. */
  sharedPackages?(root: string, variables: Variables): string[];
  /** Matches the start of a program's path, up to the folder that holds all that the program needs. */
  readonly installation?: RegExp;
  /** For a sandbox with no overlays: the folders among installed dependencies that runners write to. They start empty. */
  writableState?(installed: string): string[];

  /** Variables that list folders to import from. In a moved copy they are made to point into the copy. */
  readonly importPaths?: readonly string[];
  /** Has a moved copy import its own code. Returns a folder to put first in each of some `importPaths`. */
  redirectImports?(copy: MovedCopy): Variables;
  /** Makes `target` stand for the installed dependencies in `source`. False where a plain link will do. */
  lendDependencies?(source: string, target: string, copy: MovedCopy): boolean;
}

export interface Cache {
  readonly folder: string;
  /** Moves the cache elsewhere, for when commands cannot write to `folder`. */
  readonly variable?: string;
}

export interface ProjectEnvironment {
  /** Absolute. They hold the project's own programs, and exist. */
  readonly programFolders: readonly string[];
  readonly variables: Variables;
}

/** A copy of a project at another path. All paths are absolute. */
export interface MovedCopy {
  readonly original: string;
  readonly copy: string;
  /** The original's folders of installed dependencies, which the copy shares. */
  readonly installed: readonly string[];
  /** A folder outside the copy that lasts as long as it does. */
  readonly scratch: string;
  /** The copy's counterpart of a real path in the original's own code. Any other path comes back as it is. */
  counterpart(file: string): string;
}
