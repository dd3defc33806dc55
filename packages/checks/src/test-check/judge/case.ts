import type { FileChange } from '@signoff/core';
import type { TestChange } from '../originals/test-changes.js';
import type { SuiteRun } from '../../suites/results.js';
import type { Suite } from '../../suites/suite.js';
import type { Allowance } from './allowance.js';
import type { Baseline } from './baseline.js';
import type { Standard } from './fault.js';
import type { Trial } from './trial.js';

/** What is known of a revision once its own tests have passed. */
export interface Case {
  trial: Trial;
  /** The suite as it was at the start. */
  suite: Suite;
  /** Whether the revision is tested with another command than that suite's. */
  commandChanged: boolean;
  baseline: Baseline;
  standard: Standard;
  current: SuiteRun;
  changes: readonly FileChange[];
  testChanges: readonly TestChange[];
  allowance: Allowance;
}
