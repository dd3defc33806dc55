// Temporal's SDK is optional, so nothing that imports it may be loaded before it is asked for.
import { SetupError } from '@signoff/core';

const SDK = ['activity', 'client', 'envconfig', 'worker', 'workflow'].map((name) => `@temporalio/${name}`);

function explainMissing(error: NodeJS.ErrnoException): never {
  if (!error.code?.endsWith('MODULE_NOT_FOUND') || !error.message.includes('@temporalio/')) throw error;
  throw new SetupError(
    `--temporal needs Temporal's SDK, which is not installed. Add it beside Signoff (with -g if Signoff is global):\n  npm install ${SDK.join(' ')}`,
  );
}

export const loadClient = (): Promise<typeof import('./client/runner.js')> =>
  import('./client/runner.js').catch(explainMissing);

export const loadWorker = (): Promise<typeof import('./worker/serve.js')> =>
  import('./worker/serve.js').catch(explainMissing);
