import type { Workspace } from '@signoff/workspace';
import { mainLanguages } from './languages.js';
import { lintersFor } from './lint/linters.js';
import { findTool } from './scan/programs.js';
import { SECURITY_SCANNERS } from './security/security-check.js';

export interface QualityTool {
  name: string;
  found: boolean;
  install: string;
}

/** The programs that the lint and security checks need for this repository's languages, found or not. */
export async function missingQualityTools(workspace: Workspace): Promise<QualityTool[]> {
  const revision = await workspace.snapshot();
  const files = await workspace.filesAt(revision);
  const tools: QualityTool[] = [];
  for (const language of mainLanguages(files)) {
    for (const scanner of [...(await lintersFor(workspace, language, revision)), ...SECURITY_SCANNERS[language]]) {
      const { name, install, reads } = scanner;
      if (!install || (reads && !files.some((file) => reads.test(file)))) continue;
      tools.push({ name, found: findTool(workspace.root, scanner) !== undefined, install });
    }
  }
  return tools;
}
