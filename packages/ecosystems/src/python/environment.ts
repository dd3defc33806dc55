import fs from 'node:fs';
import path from 'node:path';
import { listFolder, realPath } from '@signoff/core/system';
import { inHome, userCache } from '../shared/home.js';
import type { Environment, MovedCopy, ProjectEnvironment, Variables } from '../contracts/environment.js';
import { scriptText } from '../shared/scripts.js';
import { findVirtualEnvironment, isCondaEnvironment } from './virtual-environment.js';

function activate(root: string): ProjectEnvironment {
  const folder = findVirtualEnvironment(root);
  if (!folder) return { programFolders: [], variables: {} };
  const variable = isCondaEnvironment(folder) ? 'CONDA_PREFIX' : 'VIRTUAL_ENV';
  return { programFolders: [path.join(folder, 'bin')], variables: { [variable]: folder } };
}

function outsideNeeds(root: string, installed: readonly string[]): string[] {
  const chosen = findVirtualEnvironment(root);
  const folders = chosen ? [chosen, ...installed] : installed;
  return folders.flatMap((folder) => [folder, realPath(path.join(folder, 'bin/python')) ?? folder]);
}

/** Each installation on PATH keeps its packages beside its programs, and the user has a folder of their own. */
function sharedPackages(_root: string, { PATH = '', PYTHONUSERBASE = inHome('.local') }: Variables): string[] {
  const prefixes = [...PATH.split(path.delimiter).map((folder) => path.dirname(folder)), PYTHONUSERBASE];
  return [...new Set(prefixes)].flatMap((prefix) =>
    listFolder(`${prefix}/lib`)
      .filter(({ name }) => /^(python|pypy)/.test(name))
      .flatMap(({ name }) => ['site-packages', 'dist-packages'].map((kind) => `${prefix}/lib/${name}/${kind}`)),
  );
}

/** An editable install or a .pth file names the original's folders, so a start-up hook has to correct the imports. */
function redirectImports({ original, copy, installed, scratch }: MovedCopy): Variables {
  const folder = path.join(scratch, 'python');
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'sitecustomize.py'), scriptText('python', 'redirect_imports.py'));
  fs.writeFileSync(path.join(folder, 'places.json'), JSON.stringify([original, copy, installed]));
  return { PYTHONPATH: folder };
}

export const environment: Environment = {
  passed: [
    'VIRTUAL_ENV',
    'CONDA_PREFIX',
    'PYENV_ROOT',
    'PYENV_VERSION',
    'PIP_CERT',
    'REQUESTS_CA_BUNDLE',

    'PYTHONPATH',
    'PYTHONHOME',
    'PYTHONUSERBASE',
    'PYTHONUNBUFFERED',
    'PYTHONUTF8',
    'PYTHONWARNINGS',
    'PYTHONHASHSEED',
    'DJANGO_SETTINGS_MODULE',
    'UV_CACHE_DIR',
    'UV_PYTHON',
    'UV_PYTHON_INSTALL_DIR',
    'UV_PROJECT_ENVIRONMENT',
  ],
  passedWithNetwork: [
    'PIP_INDEX_URL',
    'PIP_EXTRA_INDEX_URL',
    'UV_INDEX',
    'UV_INDEX_URL',
    'UV_EXTRA_INDEX_URL',
    'UV_DEFAULT_INDEX',
  ],
  // Python trusts a .pyc whose source has the same size and second, so a quick edit would go untested.
  always: { PYTHONDONTWRITEBYTECODE: '1' },
  noImplicitInstall: { UV_NO_SYNC: '1' },
  offline: { UV_OFFLINE: '1', PIP_RETRIES: '0' },

  credentials: ['.pypirc', '.config/pypoetry/auth.toml', '.python_history'],
  registrySettings: ['.config/pip/pip.conf', '.pip/pip.conf'],

  caches: (variables) => [
    { folder: variables.UV_CACHE_DIR ?? userCache(variables), variable: 'UV_CACHE_DIR' },
    { folder: userCache(variables), variable: 'PIP_CACHE_DIR' },
    { folder: userCache(variables), variable: 'PYLINTHOME' },
    // Tools keep caches among the packages of an active environment too, wherever it lies.
    ...[variables.VIRTUAL_ENV, variables.CONDA_PREFIX].flatMap((folder) => (folder ? [{ folder }] : [])),
  ],
  activate,
  outsideNeeds,
  sharedPackages,

  importPaths: ['PYTHONPATH'],
  redirectImports,
};
