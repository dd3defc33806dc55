import path from 'node:path';
import { userCache } from './shared/home.js';
import { otherEnvironment } from './shared/other-environment.js';
import type { Cache, Environment, ProjectEnvironment, Variables } from './contracts/environment.js';
import { ECOSYSTEMS } from './ecosystems.js';

/** A command may use any language's tools, so it gets all of these at once. */
export const ENVIRONMENTS: readonly Environment[] = [
  ...ECOSYSTEMS.map(({ environment }) => environment),
  otherEnvironment,
];

/** The folders outside a project that toolchains write to as they run. */
export function toolCaches(variables: Variables): Cache[] {
  const known = ENVIRONMENTS.flatMap((environment) => environment.caches?.(variables) ?? []);
  return [{ folder: userCache(variables) }, ...known];
}

/** The project's own programs and installed environments, as a developer's shell has them. */
export function projectEnvironment(root: string): ProjectEnvironment {
  const parts = ENVIRONMENTS.flatMap((environment) => environment.activate?.(root) ?? []);
  return {
    programFolders: parts.flatMap(({ programFolders }) => programFolders),
    variables: Object.fromEntries(parts.flatMap(({ variables }) => Object.entries(variables))),
  };
}

/** The same as variables for a command, with the project's programs first on PATH. */
export function projectVariables(root: string): Variables {
  const { programFolders, variables } = projectEnvironment(root);
  return { ...variables, PATH: [...programFolders, process.env.PATH].join(path.delimiter) };
}
