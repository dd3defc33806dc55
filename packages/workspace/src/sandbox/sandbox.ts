import type { Launch } from '../processes/run-process.js';

/** What one command may see and do. All paths are absolute. */
export interface Confinement {
  /** The writable folder, as the command sees it. */
  root: string;
  /** Another version of the tree, to be seen at `root`. */
  copy?: string;
  /** Another version as the `upper` and `work` folders, in this one, of an overlay on `root`. */
  layers?: string;
  /** Installed dependencies. */
  dependencies: readonly string[];
  /** Folders below `root` that `copy` lacks: shown as they are, and any writes to them are dropped. */
  borrowed: readonly string[];
  readOnly: readonly string[];
  /** Folders outside `root` that the command needs, even if they lie in the machine's temporary folder. */
  needed: readonly string[];
  writable: readonly string[];
  hidden: readonly string[];
  temporary: string;
  network: boolean;
  /** An agent's commands and checks do not share toolchain caches, so that one cannot plant results for the other. */
  purpose: 'command' | 'check' | 'install';
}

export interface Sandbox {
  readonly name: 'bubblewrap' | 'sandbox-runtime' | 'none';
  /** The best kind of throwaway copy that it allows. The first two show it at the workspace's own path. */
  readonly copies: 'overlaid' | 'bound' | 'moved';
  /** Calls `run` with a launch that is confined. */
  confine<T>(launch: Launch, confinement: Confinement, run: (launch: Launch) => Promise<T>): Promise<T>;
}

/** One of bubblewrap's mounts. Where two overlap, the deeper wins, and at the same place the later. */
export interface Mount {
  at: string;
  args: string[];
  hides?: boolean;
}
