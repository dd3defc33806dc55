import { existsSync } from 'node:fs';
import path from 'node:path';
import { findProgram } from '@signoff/core/system';
import { projectVariables, type Project, type RevisionFiles } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';

const PROBE_TIMEOUT_MS = 60_000;

/** The workspace as detection sees it. */
export function projectOf(workspace: Workspace, revision: RevisionFiles): Project {
  const { root } = workspace;
  return {
    ...revision,
    root,
    installed: (file) => existsSync(path.join(root, file)),
    succeeds: async (command) => (await workspace.exec(command, { timeoutMs: PROBE_TIMEOUT_MS })).exitCode === 0,
    hasProgram: (name) => findProgram(name, projectVariables(root).PATH) !== undefined,
  };
}
