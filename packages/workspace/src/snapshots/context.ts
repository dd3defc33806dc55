import type { IgnoreRules, Repository } from '../git/repository.js';
import type { FileReader } from './file-reader.js';
import type { SnapshotStore } from './store.js';

/** A folder, and what it takes to record it. */
export interface SnapshotContext {
  readonly root: string;
  readonly repository: Repository | undefined;
  readonly store: SnapshotStore;
  readonly reader: FileReader;
  readonly ignoreRules: IgnoreRules;
  /** False for a private copy, where no file is the user's only one. */
  readonly isUsersFolder: boolean;
  /** Makes a new, empty folder for files that the user may want. */
  newKeptFolder(): string;
  /** Tells the user, unless they have been told the same already. */
  warn(message: string): void;
}
