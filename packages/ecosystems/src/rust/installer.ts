import type { Installer } from '../contracts/installer.js';

export const installer: Installer = {
  id: 'cargo',
  manifests: ['Cargo.toml'],
  packageName: /^\w[\w-]*(@[\w.^~<>=*+-]+)?$/,
  example: 'serde or serde@1',
  plan({ packages, dev }) {
    const add = ['cargo', 'add', ...(dev ? ['--dev'] : []), ...packages];
    return { commands: [add, ['cargo', 'fetch']] };
  },
};
