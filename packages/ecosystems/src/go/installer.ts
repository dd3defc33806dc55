import type { Installer } from '../contracts/installer.js';

export const installer: Installer = {
  id: 'go',
  manifests: ['go.mod'],
  packageName: /^\w[\w-]*\.[\w.-]+(\/\w[\w.~-]*)*(@[\w.+-]+)?$/,
  example: 'github.com/google/uuid@v1.6.0',
  plan: ({ packages }) => ({ commands: [['go', 'get', ...packages]] }),
};
