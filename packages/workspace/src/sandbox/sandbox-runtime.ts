import path from 'node:path';
import { messageOf } from '@signoff/core';
import { errorCode, isInside, listFolder, lstat, runProgram, shellQuote } from '@signoff/core/system';
import { DEPENDENCY_FOLDER_NAMES, isToolState } from '@signoff/ecosystems';
import { macTemporaryFolder, scratchHome } from '../files/scratch.js';
import { CacheLayers, redirectedCaches } from './caches.js';
import type { Confinement, Sandbox } from './sandbox.js';

const PACKAGE = '@anthropic-ai/sandbox-runtime';
const MAX_RULES = 300;
const NO_FILES = { denyRead: [], allowWrite: [], denyWrite: [] };

/** The part of the package that is used. It is optional, so its own types may not be there. */
interface Manager {
  updateConfig(config: object): void;
  wrapWithSandbox(command: string, shell: string, config: object): Promise<string>;
  cleanupAfterCommand(): void;
}

/** The sandbox, or why there is none. */
export async function sandboxRuntime(store: string): Promise<Sandbox | string> {
  let manager: Manager;
  try {
    manager = ((await import(PACKAGE)) as { SandboxManager: Manager }).SandboxManager;
    // Its `initialize` would start proxies that filter domains. A command has all of the network or none.
    const network = { deniedDomains: [], allowLocalBinding: true, allowUnixSockets: [scratchHome()] };
    manager.updateConfig({ network, filesystem: NO_FILES });
    const probe = await manager.wrapWithSandbox('true', 'bash', { filesystem: NO_FILES });
    const { exitCode, stderr } = await runProgram('/bin/sh', ['-c', probe]).finally(() =>
      manager.cleanupAfterCommand(),
    );
    if (exitCode !== 0) return `${PACKAGE} cannot start here (${stderr.split('\n')[0]})`;
  } catch (error) {
    if (errorCode(error) === 'ERR_MODULE_NOT_FOUND')
      return `${PACKAGE} is not installed (try \`npm install ${PACKAGE}\`)`;
    return `${PACKAGE} cannot start here (${messageOf(error)})`;
  }
  const layers = new CacheLayers(path.join(store, 'downloads'));

  return {
    name: 'sandbox-runtime',
    copies: 'moved',
    confine: ({ argv, cwd, env }, { root, temporary, network, purpose, ...places }, run) =>
      layers.lend(purpose, async (layer) => {
        const filesystem = {
          denyRead: places.hidden.filter((file) => lstat(file)),
          allowRead: [root, layer],
          allowWrite: [root, temporary, layer, ...places.writable, ...macTemporaryFolder()],
          denyWrite: [...places.readOnly, ...protectedPackages(places)],
        };
        const command = `TMPDIR=${shellQuote(temporary)} exec ${argv.map(shellQuote).join(' ')}`;
        const offline = network ? {} : { network: { allowedDomains: [], deniedDomains: [] } };
        const wrapped = await manager.wrapWithSandbox(command, 'bash', { filesystem, ...offline });
        try {
          return await run({ argv: ['/bin/sh', '-c', wrapped], cwd, env: { ...env, ...redirectedCaches(env, layer) } });
        } finally {
          manager.cleanupAfterCommand();
        }
      }),
  };
}

function protectedPackages({ dependencies, writable }: Pick<Confinement, 'dependencies' | 'writable'>): string[] {
  const overlaps = (folder: string): boolean =>
    writable.some(
      (allowed) => isInside(folder, allowed) || (dependencies.includes(allowed) && isInside(allowed, folder)),
    );
  return dependencies.flatMap(packagesIn).filter((folder) => !overlaps(folder));
}

/** Nothing can be writable inside a read-only folder here, and test runners write caches among the packages. */
function packagesIn(folder: string): string[] {
  if (!DEPENDENCY_FOLDER_NAMES.includes(path.basename(folder))) return [folder];
  const packages = listFolder(folder).filter((entry) => entry.isDirectory() && !isToolState(entry.name));
  return packages.length > MAX_RULES ? [] : packages.map(({ name }) => path.join(folder, name));
}
