import { posix } from 'node:path';
import { shellQuote } from '@signoff/core/system';
import type { RevisionFiles } from '../contracts/project.js';
import type { MissingDependency } from '../contracts/test-behaviour.js';
import { isInTestFolder } from './test-files.js';

interface Declarations {
  /** The name of the files that list dependencies. */
  manifest: string;
  declares: (text: string) => boolean;
  /** Installs all that a manifest lists, when run in its folder. */
  install: string;
}

/** The dependency `name`, if a manifest anywhere in the project declares it. */
export async function declaredIn(
  project: RevisionFiles,
  name: string,
  { manifest, declares, install }: Declarations,
): Promise<MissingDependency | undefined> {
  for (const file of project.files.filter((each) => posix.basename(each) === manifest && !isInTestFolder(each))) {
    if (!declares(await project.text(file))) continue;
    const folder = posix.dirname(file);
    return { name, install: folder === '.' ? install : `cd ${shellQuote(folder)} && ${install}` };
  }
  return undefined;
}
