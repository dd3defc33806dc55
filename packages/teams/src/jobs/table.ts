import { ask } from './ask.js';
import { build } from './build.js';
import type { JobDefinition } from './definition.js';
import { fix } from './fix.js';
import { genTests } from './gen-tests.js';
import { review } from './review.js';
import { run } from './run.js';
import { verify } from './verify.js';

/** Every job, by the name of its command. Stored runs and batch files use these names too. */
export const JOBS = {
  run,
  fix,
  'gen-tests': genTests,
  build,
  verify,
  review,
  ask,
} satisfies Record<string, JobDefinition>;

export type JobKind = keyof typeof JOBS;

export const JOB_KINDS = Object.keys(JOBS) as JobKind[];
