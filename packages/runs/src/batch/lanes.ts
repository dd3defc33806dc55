import path from 'node:path';
import type { BatchJob } from './job.js';

/** Jobs in one folder, or in folders that hold one another, share a lane, in the order of the file. */
export function lanesOf(jobs: readonly BatchJob[]): BatchJob[][] {
  const folders = new Set(jobs.flatMap(({ source }) => ('folder' in source ? [source.folder] : [])));
  const outermost = (folder: string): string | undefined => {
    const parent = path.dirname(folder);
    return (parent === folder ? undefined : outermost(parent)) ?? (folders.has(folder) ? folder : undefined);
  };
  const lanes = new Map<string | undefined, BatchJob[]>();
  for (const job of jobs) {
    const key = 'folder' in job.source ? outermost(job.source.folder) : job.runId;
    if (!lanes.get(key)?.push(job)) lanes.set(key, [job]);
  }
  return [...lanes.values()];
}
