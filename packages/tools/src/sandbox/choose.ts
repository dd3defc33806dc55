import { SetupError } from '@signoff/core';
import type { WorkspaceOptions } from '../workspace/workspace.js';
import { bubblewrap } from './bubblewrap.js';
import type { Sandbox } from './sandbox.js';

const none: Sandbox = { name: 'none', bindsCopies: false, confine: (launch, _confinement, run) => run(launch) };

export async function chooseSandbox(
  { sandbox: wanted = 'auto' }: WorkspaceOptions,
  store: string,
): Promise<{ sandbox: Sandbox; warnings: string[] }> {
  if (wanted === 'off') return { sandbox: none, warnings: [] };
  const found = await bubblewrap(store);
  if (typeof found !== 'string') return { sandbox: found, warnings: [] };
  if (wanted === 'required')
    throw new SetupError(`A sandbox is required, but ${found}. Mend that, or pass --sandbox auto.`);
  return { sandbox: none, warnings: [`Commands run with no sandbox and can reach all your files, because ${found}.`] };
}
