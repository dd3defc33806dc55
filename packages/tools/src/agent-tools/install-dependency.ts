import path from 'node:path';
import { type Tool, defineTool, oneLine } from '@signoff/core';
import { lstat } from '@signoff/core/system';
import { ECOSYSTEMS, type Installer } from '@signoff/ecosystems';
import type { LocalWorkspace, WriteScope } from '@signoff/workspace';
import { z } from 'zod';
import { type Located, locate, notFound } from './locate.js';
import { askIfUnconfined, describeResult, runWithin } from './run-command.js';

const TIMEOUT_SECONDS = 600;
const MAX_NAME_LENGTH = 214;
const IN_FOLDER = ['/bin/sh', '-c', 'cd "$0" && exec "$@"'];
const INSTALLERS = ECOSYSTEMS.flatMap(({ installer }) => installer ?? []);

export function installDependency(workspace: LocalWorkspace, scope?: WriteScope): Tool {
  return defineTool({
    name: 'install_dependency',
    description:
      "Installs packages from their registry with the project's own package manager. It is the only way to add a " +
      'dependency. Prefer the standard library and what is installed already.',
    effect: 'exec',
    input: z.object({
      packages: z.array(z.string()).describe('Names, each with an optional version: zod@^4, requests>=2.31.'),
      dev: z.boolean().optional().describe('They are needed only for tests or builds.'),
      ecosystem: z
        .enum(INSTALLERS.map(({ id }) => id))
        .optional()
        .describe('Needed only where the project has several, or none yet.'),
      path: z
        .string()
        .optional()
        .describe("The folder of the package that needs them. Default: the repository's root."),
    }),
    async run({ packages, dev = false, ecosystem, path: given = '.' }, context) {
      const located = locate(workspace, given);
      const folder = located.full;
      if (!lstat(folder)?.isDirectory()) throw await notFound(workspace, located.file);
      const installer = chooseInstaller(located, ecosystem);
      checkNames(installer, packages);
      const { commands, note = '' } = await installer.plan({ root: workspace.root, folder, packages, dev });
      await askIfUnconfined(workspace, commands.map((command) => command.join(' ')).join('\n'), context);
      return runWithin(workspace, scope, async () => {
        const options = { timeoutMs: TIMEOUT_SECONDS * 1000, signal: context.signal, outputLimit: 4000 };
        for (const command of commands) {
          const result = await workspace.install([...IN_FOLDER, folder, ...command], options);
          if (result.exitCode === 0) continue;
          return `\`${command.join(' ')}\` failed. ${describeResult(result, TIMEOUT_SECONDS)}`;
        }
        return `Installed ${packages.join(', ')}. ${note}`.trimEnd();
      });
    },
  });
}

function chooseInstaller({ file, full }: Located, requested: string | undefined): Installer {
  const inUse = INSTALLERS.filter(({ manifests }) => manifests.some((name) => lstat(path.join(full, name))));
  const onlyOne = inUse.length === 1 ? inUse[0] : undefined;
  const installer = INSTALLERS.find(({ id }) => id === requested) ?? onlyOne;
  if (!installer) {
    const choices = inUse.length > 0 ? inUse : INSTALLERS;
    throw new Error(`Say which ecosystem: ${choices.map(({ id }) => id).join(' or ')}.`);
  }
  if (!inUse.includes(installer) && !installer.worksWithoutManifest) {
    const [manifest] = installer.manifests;
    throw new Error(`There is no ${manifest} in ${file || 'the root'}. Create it, or give the right path.`);
  }
  return installer;
}

function checkNames({ packageName, example }: Installer, packages: string[]): void {
  if (packages.length === 0) throw new Error(`Name at least one package, such as ${example}.`);
  for (const name of packages) {
    if (name.length <= MAX_NAME_LENGTH && packageName.test(name)) continue;
    throw new Error(`"${oneLine(name, 80)}" is not a package's name. Give names such as ${example}.`);
  }
}
