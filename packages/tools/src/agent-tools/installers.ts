import fs from 'node:fs';
import path from 'node:path';
import { findProgram, isWithin } from '@signoff/core/system';

export const ECOSYSTEMS = ['npm', 'python', 'go', 'cargo'] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

export interface Request {
  root: string;
  /** The folder of the package that gets the dependency. */
  folder: string;
  packages: string[];
  dev: boolean;
}

interface Installer {
  manifests: string[];
  /** A registry's name with an optional version: never a flag, a path or a URL. */
  name: RegExp;
  example: string;
  /** The commands to run in `folder`. None of them runs a package's own install scripts. */
  plan(request: Request): { commands: string[][]; note?: string };
}

export const INSTALLERS: Record<Ecosystem, Installer> = {
  npm: {
    manifests: ['package.json'],
    name: /^(?!.*\.(tgz|tar|gz)$)(@\w[\w.-]*\/)?\w[\w.-]*(@[\w^~<>=*][\w.^~<>=*+ -]*)?$/,
    example: 'zod or zod@^4',
    plan(request) {
      const rest = [...(request.dev ? ['-D'] : []), ...request.packages];
      const find = (name: string): string | undefined => findUp(request, name);
      if (find('pnpm-lock.yaml') ?? find('pnpm-workspace.yaml')) {
        // pnpm refuses to go on if the sandbox makes it choose another store than the last install did.
        const modules = find('node_modules/.modules.yaml');
        const store = modules && /storeDir"?: *"?(.*?)\/v\d+/.exec(fs.readFileSync(modules, 'utf8'))?.[1];
        const atTop = find('pnpm-workspace.yaml') === path.join(request.folder, 'pnpm-workspace.yaml');
        const flags = [...(store ? [`--store-dir=${store}`] : []), ...(atTop ? ['-w'] : [])];
        return { commands: [['pnpm', 'add', '--ignore-scripts', '--ignore-pnpmfile', ...flags, ...rest]] };
      }
      if (find('.yarnrc.yml')) return { commands: [['yarn', 'add', '--mode=skip-build', ...rest]] };
      if (find('yarn.lock')) return { commands: [['yarn', 'add', '--ignore-scripts', ...rest]] };
      if (find('bun.lock') ?? find('bun.lockb')) return { commands: [['bun', 'add', '--ignore-scripts', ...rest]] };
      return { commands: [['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', ...rest]] };
    },
  },
  python: {
    manifests: ['pyproject.toml', 'requirements.txt', 'setup.py', '.venv', 'venv'],
    name: /^(?!.*\.(whl|zip|tar|gz|tgz)$)\w[\w.-]*(\[[\w,-]+\])?([=<>!~]=?[\w.*+!]+,?)*$/,
    example: 'requests or requests>=2.31',
    plan(request) {
      const { packages, dev } = request;
      const found = findUp(request, '.venv/pyvenv.cfg') ?? findUp(request, 'venv/pyvenv.cfg');
      const venv = found ? path.dirname(found) : path.join(request.root, '.venv');
      const python = path.join(venv, 'bin/python');
      const withUv = findUp(request, 'uv.lock') !== undefined;
      // The user's own environments stay as they are. This one sees their packages, pytest among them.
      const create = found ? [] : [['python3', '-I', '-m', 'venv', '--system-site-packages', venv]];
      const useUv = (withUv || (found && !fs.existsSync(path.join(venv, 'bin/pip')))) && findProgram('uv');
      // Without -I, a pip.py in the repository would run in pip's place, with the network.
      const pip = useUv ? ['uv', 'pip', 'install', '--python', python] : [python, '-I', '-m', 'pip', 'install'];
      const record = withUv ? [['uv', 'add', '--no-sync', ...(dev ? ['--dev'] : []), ...packages]] : [];
      const note = withUv ? undefined : "Now list it among the project's requirements, so that others get it too.";
      return { commands: [...create, [...pip, '--only-binary', ':all:', ...packages], ...record], note };
    },
  },
  go: {
    manifests: ['go.mod'],
    name: /^\w[\w-]*\.[\w.-]+(\/\w[\w.~-]*)*(@[\w.+-]+)?$/,
    example: 'github.com/google/uuid@v1.6.0',
    plan: ({ packages }) => ({ commands: [['go', 'get', ...packages]] }),
  },
  cargo: {
    manifests: ['Cargo.toml'],
    name: /^\w[\w-]*(@[\w.^~<>=*+-]+)?$/,
    example: 'serde or serde@1',
    plan: ({ packages, dev }) => ({
      commands: [
        ['cargo', 'add', ...(dev ? ['--dev'] : []), ...packages],
        ['cargo', 'fetch'],
      ],
    }),
  },
};

function findUp({ root, folder }: Request, name: string): string | undefined {
  for (let at = folder; isWithin(root, at) && at !== '/'; at = path.dirname(at)) {
    if (fs.existsSync(path.join(at, name))) return path.join(at, name);
  }
  return undefined;
}
