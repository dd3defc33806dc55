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
}
