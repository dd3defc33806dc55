import { z } from 'zod';
import type { RevisionFiles } from '../contracts/project.js';

const manifestSchema = z.looseObject({
  name: z.string().optional().catch(undefined),
  packageManager: z.string().optional().catch(undefined),
  scripts: z.record(z.string(), z.string()).catch({}),
});
export type Manifest = z.infer<typeof manifestSchema>;

const FOR_TESTS = /(^|\/)(\w*fixtures?\w*|tests?)\//;

/** A package.json that does not parse reads as an empty one: the package manager will say what is wrong with it. */
export function parseManifest(text: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(text.replace(/^\ufeff/, '')));
  } catch {
    return { scripts: {} };
  }
}

export async function readManifest(revision: RevisionFiles, file = 'package.json'): Promise<Manifest> {
  return parseManifest(await revision.text(file));
}

/** The package.json files of a workspace's members, or none in a single package. */
export async function memberManifests(revision: RevisionFiles): Promise<string[]> {
  if (!revision.has('pnpm-workspace.yaml') && !(await readManifest(revision)).workspaces) return [];
  return revision.files.filter((file) => file.endsWith('/package.json') && !FOR_TESTS.test(file));
}
