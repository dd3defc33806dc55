import path from 'node:path';
import { type Tool, defineTool, oneLine } from '@signoff/core';
import { z } from 'zod';
import { lstat } from '@signoff/core/system';
import type { LocalWorkspace, WriteScope } from '@signoff/workspace';
import { ECOSYSTEMS, INSTALLERS } from './installers.js';
import { locate, notFound } from './locate.js';
import { askIfUnconfined, describeResult, runWithin } from './run-command.js';

const SECONDS = 600;
const IN_FOLDER = ['/bin/sh', '-c', 'cd "$0" && exec "$@"'];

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
      ecosystem: z.enum(ECOSYSTEMS).optional().describe('Needed only where the project has several, or none yet.'),
      path: z
        .string()
        .optional()
        .describe("The folder of the package that needs them. Default: the repository's root."),
    }),
    async run({ packages, dev = false, ecosystem, path: given = '.' }, context) {
      const { file, full: folder } = locate(workspace, given);
      if (!lstat(folder)?.isDirectory()) throw await notFound(workspace, file);
      const present = ECOSYSTEMS.filter((name) =>
        INSTALLERS[name].manifests.some((at) => lstat(path.join(folder, at))),
      );
      const chosen = ecosystem ?? (present.length === 1 ? present[0] : undefined);
      if (!chosen) throw new Error(`Say which ecosystem: ${(present.length > 0 ? present : ECOSYSTEMS).join(' or ')}.`);
      const installer = INSTALLERS[chosen];
      if (chosen !== 'python' && !present.includes(chosen)) {
        throw new Error(
          `There is no ${installer.manifests[0]} in ${file || 'the root'}. Create it, or give the right path.`,
        );
      }
      const wrong =
        packages.length === 0 ? '' : packages.find((name) => name.length > 214 || !installer.name.test(name));
      if (wrong !== undefined) {
        throw new Error(`"${oneLine(wrong, 80)}" is not a package's name. Give names such as ${installer.example}.`);
      }
      const { commands, note = '' } = installer.plan({ root: workspace.root, folder, packages, dev });
      await askIfUnconfined(workspace, commands.map((command) => command.join(' ')).join('\n'), context);
      return runWithin(workspace, scope, async () => {
        const options = { timeoutMs: SECONDS * 1000, signal: context.signal, outputLimit: 4000 };
        for (const command of commands) {
          const result = await workspace.install([...IN_FOLDER, folder, ...command], options);
          if (result.exitCode !== 0) return `\`${command.join(' ')}\` failed. ${describeResult(result, SECONDS)}`;
        }
        return `Installed ${packages.join(', ')}. ${note}`.trimEnd();
      });
    },
  });
}
