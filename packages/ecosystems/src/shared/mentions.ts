import type { RevisionFiles } from '../contracts/project.js';

const MAX_FILES_READ = 50;

/** Whether one of the first few of `files` matches `pattern`. */
export async function mentions(revision: RevisionFiles, files: readonly string[], pattern: RegExp): Promise<boolean> {
  for (const file of files.slice(0, MAX_FILES_READ)) {
    if (pattern.test(await revision.text(file))) return true;
  }
  return false;
}
