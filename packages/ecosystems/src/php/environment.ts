import fs from 'node:fs';
import path from 'node:path';
import type { Environment, ProjectEnvironment } from '../contracts/environment.js';
import { COMPOSER_MARKER } from './files.js';

function activate(root: string): ProjectEnvironment {
  const programs = path.join(root, 'vendor/bin');
  return { programFolders: fs.existsSync(programs) ? [programs] : [], variables: {} };
}

/** Composer's autoloader finds the source from its own real path, so a link would lead to the original's. */
function lendDependencies(source: string, target: string): boolean {
  if (!fs.existsSync(path.join(source, COMPOSER_MARKER))) return false;
  fs.cpSync(source, target, { recursive: true, verbatimSymlinks: true, mode: fs.constants.COPYFILE_FICLONE });
  return true;
}

export const environment: Environment = {
  passed: ['COMPOSER_HOME', 'PHPRC', 'PHP_INI_SCAN_DIR', 'XDEBUG_MODE'],
  offline: { COMPOSER_DISABLE_NETWORK: '1' },
  credentials: ['.composer/auth.json', '.config/composer/auth.json'],
  activate,
  lendDependencies,
};
