import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@signoff/core';
import { findUp } from '@signoff/core/system';
import type { InstallRequest, Installer } from '../contracts/installer.js';

export const installer: Installer = {
  id: 'npm',
  manifests: ['package.json'],
  packageName: /^(?!.*\.(tgz|tar|gz)$)(@\w[\w.-]*\/)?\w[\w.-]*(@[\w^~<>=*][\w.^~<>=*+ -]*)?$/,
  example: 'zod or zod@^4',
  async plan(request) {
    const devFlag = request.dev ? ['-D'] : [];
    return { commands: [[...(await addCommand(request)), ...devFlag, ...request.packages]] };
  },
};

async function addCommand(request: InstallRequest): Promise<string[]> {
  const { root, folder } = request;
  const { detect } = await import('package-manager-detector/detect');
  const manager = await detect({ cwd: folder, stopDir: root });
  // Yarn 2 and later need not be named in package.json, but always have this file.
  if (manager?.agent === 'yarn@berry' || findUp(folder, root, '.yarnrc.yml')) {
    return ['yarn', 'add', '--mode=skip-build'];
  }
  const name = manager?.name ?? 'npm';
  switch (name) {
    case 'npm':
      return ['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund'];
    case 'pnpm':
      return ['pnpm', 'add', '--ignore-scripts', '--ignore-pnpmfile', ...pnpmFlags(request)];
    case 'yarn':
    case 'bun':
      return [name, 'add', '--ignore-scripts'];
    default:
      throw new SetupError(`This project uses ${name}, which Signoff cannot install with. Ask the user to add it.`);
  }
}

function pnpmFlags({ root, folder }: InstallRequest): string[] {
  const flags: string[] = [];
  // pnpm refuses to go on if the sandbox makes it choose another store than the last install did.
  const record = findUp(folder, root, 'node_modules/.modules.yaml');
  const store = record && /storeDir"?: *"?(.*?)\/v\d+/.exec(fs.readFileSync(record, 'utf8'))?.[1];
  if (store) flags.push(`--store-dir=${store}`);
  if (fs.existsSync(path.join(folder, 'pnpm-workspace.yaml'))) flags.push('--workspace-root');
  return flags;
}
