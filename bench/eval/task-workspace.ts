import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SetupError, type Workspace, openWorkspace } from 'signoff';
import { type Files, writeFiles } from './tasks/index.js';

const NOT_FOUND = 127;

export interface TestRun {
  /** Laid over the files on disk, in a copy that no agent can see. */
  files?: Files;
  command: string;
  expect?: string;
}

/** Where one task is worked on and scored. */
export interface TaskWorkspace {
  workspace: Workspace;
  /** Whether the command succeeds, in the sandbox and within the time limit. */
  passes(testRun: TestRun): Promise<boolean>;
}

export interface TaskWorkspaceOptions {
  /** The file or folder that the tasks came from. It holds the answers. */
  tasksPath: string;
  testTimeout: number;
  signal: AbortSignal;
}

async function refuseIfReadable(workspace: Workspace, place: string): Promise<void> {
  const probe = 'if [ -d "$0" ]; then [ -n "$(ls -A "$0")" ]; else [ -s "$0" ]; fi; echo "status $?"';
  const { output } = await workspace.exec(['sh', '-c', probe, place], { timeoutMs: 60_000 });
  if (output.includes('status 1')) return;
  throw new SetupError(`The sandbox does not hide ${place}, so agents could read the answers. Move the tasks.`);
}

export async function withTaskWorkspace<T>(
  files: Files,
  options: TaskWorkspaceOptions,
  use: (taskWorkspace: TaskWorkspace) => Promise<T>,
): Promise<T> {
  const { tasksPath, testTimeout, signal } = options;
  const outer = fs.mkdtempSync(path.join(tmpdir(), 'signoff-eval-'));
  try {
    const root = path.join(outer, 'task');
    fs.mkdirSync(root);
    writeFiles(root, files);
    const workspace = await openWorkspace(root, { snapshots: path.join(outer, 'snapshots'), hide: [tasksPath] });
    if (workspace.sandbox === 'none')
      throw new SetupError(`The eval runs model-written code, so it needs a sandbox. ${workspace.warnings.join(' ')}`);
    await refuseIfReadable(workspace, tasksPath);

    const passes = async ({ files: overlay = {}, command, expect = '' }: TestRun): Promise<boolean> =>
      workspace.inVersion(await workspace.snapshot(), async (place) => {
        for (const [name, content] of Object.entries(overlay)) await place.writeFile(name, content);
        const { exitCode, output } = await place.exec(command, { timeoutMs: testTimeout * 1000, signal });
        const program = command.split(' ')[0];
        if (exitCode === NOT_FOUND && output.includes(`${program}: command not found`))
          throw new SetupError(`These tasks need ${program}, which is not on PATH. Install it.`);
        return exitCode === 0 && output.includes(expect);
      });
    return await use({ workspace, passes });
  } finally {
    fs.rmSync(outer, { recursive: true, force: true, maxRetries: 3 });
  }
}
