export interface InstallRequest {
  /** The root of the workspace. */
  root: string;
  /** The folder of the package that gets the dependency. */
  folder: string;
  packages: string[];
  /** They are needed only for tests or builds. */
  dev: boolean;
}

export interface InstallPlan {
  /** To be run in the request's folder, in order. None of them runs a package's own install scripts. */
  commands: string[][];
  /** What the agent still has to do afterwards. */
  note?: string;
}

/** Adds packages from a registry with the project's own package manager. */
export interface Installer {
  /** What an agent calls it, such as `npm`. */
  readonly id: string;
  /** Any of these shows that a folder uses this installer. The first is the usual one. */
  readonly manifests: readonly string[];
  /** Set when packages can be installed in a folder that has none of them. */
  readonly worksWithoutManifest?: boolean;
  /** Matches a registry's name with an optional version: never a flag, a path or a URL. */
  readonly packageName: RegExp;
  /** Names that match, for an agent that gave one that does not. */
  readonly example: string;
  plan(request: InstallRequest): InstallPlan | Promise<InstallPlan>;
}
