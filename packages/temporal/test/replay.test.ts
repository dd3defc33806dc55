// After a change that cannot replay these, running batches would be stuck: guard it with Temporal's `patched`.
import fs from 'node:fs';
import path from 'node:path';
import { DefaultLogger, Runtime, Worker, type WorkflowBundle, bundleWorkflowCode } from '@temporalio/worker';
import { beforeAll, expect, test } from 'vitest';
import { PROJECT } from '../../../test/support/command.js';

const stored = (name: string) => fs.readFileSync(path.join(import.meta.dirname, 'fixtures', `${name}.json`), 'utf8');
let workflowBundle: WorkflowBundle;

beforeAll(async () => {
  const logger = new DefaultLogger('ERROR', () => {});
  Runtime.install({ logger, telemetryOptions: { logging: { filter: 'off' } } });
  workflowBundle = await bundleWorkflowCode({ workflowsPath: path.join(PROJECT, 'dist/workflow.js'), logger });
});

test.for(['batch', 'job-that-lost-its-worker'])('the stored history of a %s replays', async (name) => {
  await expect(Worker.runReplayHistory({ workflowBundle }, JSON.parse(stored(name)))).resolves.toBeUndefined();
});

test('the workflow really decides: with an ending put in place of an approval, the history no longer fits', async () => {
  const history = JSON.parse(stored('job-that-lost-its-worker'), (key, value) => {
    if (key !== 'data') return value;
    const [entry] = [JSON.parse(atob(value))].flat();
    const ended = { type: 'end', status: 'gave_up', unmet: [], changedFiles: [], at: 0 };
    return entry?.verdict?.approved ? btoa(JSON.stringify([ended])) : value;
  });
  await expect(Worker.runReplayHistory({ workflowBundle }, history)).rejects.toThrow(/determinism/i);
});
