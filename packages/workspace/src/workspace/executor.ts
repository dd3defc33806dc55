import path from 'node:path';
import { secretValues } from '@signoff/core';
import { commandEnvironment } from '../commands/environment.js';
import { notStarted, runCommand } from '../commands/run-command.js';
import { lstat, realPath } from '@signoff/core/system';
import { isTestSupport } from '@signoff/ecosystems';
import { scratchFolder, withScratch } from '../files/scratch.js';
import { privatePlaces } from '../sandbox/private-places.js';
import type { Confinement, Sandbox } from '../sandbox/sandbox.js';
import { stopBorrowing } from '../snapshots/precautions.js';
import type { Tracker } from '../snapshots/tracker.js';
import { neededPlaces } from './needed-places.js';
import type { Secrets } from './secrets.js';
import type { CommandOptions, CommandResult, WorkspaceOptions } from './workspace.js';

export interface Job extends CommandOptions {
  purpose: Confinement['purpose'];
  /** Another version of the tree, to run in instead of the workspace. */
  copy?: string;
  layers?: Confinement['layers'];
  /** For Signoff's own scripts. */
  showSecrets?: boolean;
}

const SHELL = ['/bin/bash', '/usr/bin/bash'].find((shell) => lstat(shell)) ?? '/bin/sh';

/** Keys among the tests guard nothing, and the tests need them. A .env beside the tests may well be real. */
const isFixture = (file: string): boolean =>
  isTestSupport(file) && (!/\.env\b/.test(file) || /fixture|testdata/.test(file));

/** Runs commands for a workspace, with its environment and in its sandbox. */
export class Executor {
  readonly sandbox: Sandbox;
  readonly #tracker: Tracker;
  readonly #secrets: Secrets;
  readonly #options: WorkspaceOptions;
  #temporary: string | undefined;

  constructor(tracker: Tracker, sandbox: Sandbox, secrets: Secrets, options: WorkspaceOptions) {
    this.sandbox = sandbox;
    this.#tracker = tracker;
    this.#secrets = secrets;
    this.#options = options;
  }

  async run(command: string | readonly string[], job: Job): Promise<CommandResult> {
    const argv = typeof command === 'string' ? [SHELL, '-c', command] : command;
    if (argv.some((word) => word.includes('\0'))) return notStarted('it holds a NUL character');
    const { passEnv = [], allowNetwork = false } = this.#options;
    const installing = job.purpose === 'install';
    const confined = this.sandbox.name !== 'none';
    if (!confined && job.purpose !== 'check') await stopBorrowing(this.#tracker);
    const network = allowNetwork || installing || !confined;
    const env = { ...commandEnvironment({ passEnv, network, installing }), ...job.env };
    const cwd = (this.sandbox.versions === 'moved' && job.copy) || this.#tracker.root;
    const secrets = [...this.#secrets.values(), ...secretValues(process.env)];
    const start = (temporary: string): Promise<CommandResult> => {
      const confinement = {
        ...this.#places(job, cwd),
        needed: neededPlaces(this.#tracker, command, env),
        temporary,
        network,
      };
      return this.sandbox.confine({ argv, cwd, env }, confinement, (launch) => runCommand(launch, job, secrets));
    };
    // An agent finds its temporary files again in its next command. A check never sees them.
    return job.purpose === 'command' ? start((this.#temporary ??= scratchFolder('tmp'))) : withScratch('tmp', start);
  }

  #places(
    { purpose, copy, layers, showSecrets, writable = [] }: Job,
    cwd: string,
  ): Omit<Confinement, 'needed' | 'temporary' | 'network'> {
    const { root, layout, store, repository } = this.#tracker;
    const resolve = (files: readonly string[]): string[] =>
      files.flatMap((file) => realPath(path.resolve(root, file)) ?? []);

    const secrets = showSecrets ? [] : this.#secrets.files().filter((file) => !isFixture(file));
    const copiedSecrets = cwd === root ? [] : secrets.map((file) => path.join(cwd, file));
    const gitDirs = repository ? [repository.gitDir, repository.commonDir] : [];
    return {
      root: cwd,
      copy: cwd === root ? copy : undefined,
      layers,
      purpose,
      dependencies: purpose === 'install' ? [] : resolve(layout.dependencies),
      borrowed: copy ? resolve(layout.unwatched) : [],
      readOnly: [...new Set(resolve([...layout.gitPaths, ...gitDirs]))],
      writable: writable.map((folder) => path.resolve(folder)),
      hidden: [
        ...privatePlaces(purpose === 'install'),
        ...resolve([...secrets, ...copiedSecrets, ...(this.#options.hide ?? [])]),
        store.folder,
      ],
    };
  }
}
