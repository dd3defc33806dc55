import { SetupError } from '@signoff/core';
import type { WorkspaceOptions } from '../workspace.js';
import { bubblewrap } from './bubblewrap.js';
import { sandboxRuntime } from './sandbox-runtime.js';
import type { Sandbox } from './sandbox.js';

const SANDBOXES = { bubblewrap, 'sandbox-runtime': sandboxRuntime };
const none: Sandbox = { name: 'none', copies: 'moved', confine: (launch, _confinement, run) => run(launch) };

export async function chooseSandbox(
  { sandbox: wanted = 'auto', sandboxKind }: WorkspaceOptions,
  store: string,
  root: string,
): Promise<{ sandbox: Sandbox; warnings: string[] }> {
  if (wanted === 'off') return { sandbox: none, warnings: [] };
  // On Linux sandbox-runtime is itself built on bubblewrap, so it is no way out when that fails.
  const kind = sandboxKind ?? (process.platform === 'linux' ? 'bubblewrap' : 'sandbox-runtime');
  const found = await SANDBOXES[kind](store, root);
  if (typeof found !== 'string') return { sandbox: found, warnings: [] };
  if (wanted === 'required') {
    throw new SetupError(`A sandbox is required, but ${found}. Fix that, or pass --sandbox auto.`);
  }
  return { sandbox: none, warnings: [`Commands run with no sandbox and can reach all your files, because ${found}.`] };
}
