// This folder runs in Temporal's sandbox: no Node imports, and every change must replay the stored histories.
export { signoffBatch } from './batch.js';
export { signoffJob } from './job.js';
