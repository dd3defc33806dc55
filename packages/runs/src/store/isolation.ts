import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '@signoff/core/system';
import * as z from 'zod';
import { runFolder } from '../home.js';

const isolationSchema = z.object({
  /** The commit that the copy was made from. Without it, that was the folder as it stood. */
  from: z.string().optional(),
  /** With --head: the commit that `from` is compared with. */
  base: z.string().optional(),
  branch: z
    .object({
      name: z.string(),
      /** Set once a sign-off has been committed. */
      commit: z.string().optional(),
      /** Changed files that the commit does not hold. */
      leftOut: z.array(z.string()).optional(),
    })
    .optional(),
  /** The run's revision that `apply` last brought into the folder, and when. */
  applied: z.object({ revision: z.string(), at: z.number() }).optional(),
});

/** What is kept about a run that works in a private copy. Only such a run has one. */
export type Isolation = z.infer<typeof isolationSchema>;
export type Branch = NonNullable<Isolation['branch']>;

const fileOf = (runId: string): string => path.join(runFolder(runId), 'isolation.json');

export function readIsolation(runId: string): Isolation | undefined {
  if (!fs.existsSync(fileOf(runId))) return undefined;
  return isolationSchema.parse(JSON.parse(fs.readFileSync(fileOf(runId), 'utf8')));
}

export function updateIsolation(runId: string, update: Isolation): void {
  writeAtomically(fileOf(runId), JSON.stringify({ ...readIsolation(runId), ...update }));
}

/** What an isolated run adds to its result. */
export function branchOf(runId: string): { branch?: Branch } {
  const branch = readIsolation(runId)?.branch;
  return branch?.commit ? { branch } : {};
}
