import { posix } from 'node:path';
import { z } from 'zod';
import type { RevisionFiles } from '../contracts/project.js';

const linesSchema = z.union([z.string().transform((line) => [line]), z.array(z.string())]);
const packagesSchema = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({
  scripts: z.record(z.string(), linesSchema.catch([])).catch({}),
  require: packagesSchema,
  'require-dev': packagesSchema,
});
type Manifest = z.infer<typeof manifestSchema>;

/** A composer.json that does not parse reads as an empty one: Composer will say what is wrong with it. */
export async function readManifest(revision: RevisionFiles, folder = '.'): Promise<Manifest> {
  try {
    return manifestSchema.parse(JSON.parse(await revision.text(posix.join(folder, 'composer.json'))));
  } catch {
    return { scripts: {}, require: {}, 'require-dev': {} };
  }
}
