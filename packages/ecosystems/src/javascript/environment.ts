import fs from 'node:fs';
import path from 'node:path';
import { inHome } from '../shared/home.js';
import type { Environment, ProjectEnvironment, Variables } from '../contracts/environment.js';
import { NODE_MODULES } from './files.js';
import { lendDependencies, outsideNeeds, writableState } from './node-modules.js';

function activate(root: string): ProjectEnvironment {
  const programs = path.join(root, NODE_MODULES, '.bin');
  // Without it, this one runner waits for changes for ever.
  const variables: Variables = fs.existsSync(path.join(programs, 'react-scripts')) ? { CI: '1' } : {};
  return { programFolders: fs.existsSync(programs) ? [programs] : [], variables };
}

export const environment: Environment = {
  passed: [
    'NODE_PATH',
    'NODE_EXTRA_CA_CERTS',
    'PLAYWRIGHT_BROWSERS_PATH',
    'NVM_DIR',
    'VOLTA_HOME',
    'PNPM_HOME',
    'COREPACK_HOME',
    'BUN_INSTALL',
  ],
  passedWithNetwork: ['npm_config_registry'],
  always: { npm_config_update_notifier: 'false' },
  noImplicitInstall: { npm_config_verify_deps_before_run: 'false', pnpm_config_verify_deps_before_run: 'false' },
  offline: {
    npm_config_fetch_retries: '0',
    npm_config_manage_package_manager_versions: 'false',
    pnpm_config_pm_on_fail: 'ignore',
  },

  credentials: ['.node_repl_history'],
  registrySettings: ['.npmrc', '.yarnrc', '.yarnrc.yml', '.config/pnpm/rc'],
  tokenFiles: /\.(npmrc|yarnrc\.yml)$/i,

  caches: () => [{ folder: inHome('.npm'), variable: 'npm_config_cache' }, { folder: inHome('.local/share/pnpm') }],
  activate,
  outsideNeeds,
  installation: /^.*?\/node_modules(?=\/)/,
  writableState,

  importPaths: ['NODE_PATH'],
  lendDependencies,
};
