export { activeRuns } from '@signoff/workspace';
export type { StartedRun, JobHost } from './start-run.js';
export { HandOver, runBatchJob } from './run-job.js';
export { type BatchFile, readBatchFile } from './file.js';
export { type BatchJob, batchFolder, digest, folderQueues } from './job.js';
export { localRunner } from './local-runner.js';
export { type JobReport, dropReport, isFinal, reportedRuns, saveReport, savedReport } from './reports.js';
export * from './run-batch.js';
