export { type BuildOptions, buildJob } from './jobs/build.js';
export { codingJob } from './jobs/coding.js';
export { fixJob } from './jobs/fix.js';
export { type GenTestsOptions, genTestsJob } from './jobs/gen-tests.js';
export { type Job, policyOf } from './jobs/job.js';
export { type JobOptions, ROLES } from './jobs/options.js';
export { type ReviewOptions, reviewJob, verifyJob } from './jobs/review.js';
