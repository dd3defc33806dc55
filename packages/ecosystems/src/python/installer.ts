import fs from 'node:fs';
import path from 'node:path';
import { findProgram, findUp, isInside } from '@signoff/core/system';
import type { Installer } from '../contracts/installer.js';
import { scriptText } from '../shared/scripts.js';
import { findVirtualEnvironment, OWN_PROMPT } from './virtual-environment.js';

export const installer: Installer = {
  id: 'python',
  manifests: ['pyproject.toml', 'requirements.txt', 'setup.py', '.venv', 'venv'],
  worksWithoutManifest: true,
  packageName: /^(?!.*\.(whl|zip|tar|gz|tgz)$)\w[\w.-]*(\[[\w,-]+\])?([=<>!~]=?[\w.*+!]+,?)*$/,
  example: 'requests or requests>=2.31',
  plan({ root, folder, packages, dev }) {
    // An environment outside the project is the user's own, and stays as it is.
    const found = [findVirtualEnvironment(folder), findVirtualEnvironment(root)];
    const existing = found.find((venv) => venv && isInside(root, venv));
    const venv = existing ?? path.join(root, '.venv');
    const python = path.join(venv, 'bin/python');
    const isUvProject = findUp(folder, root, 'uv.lock') !== undefined;
    const lacksPip = existing !== undefined && !fs.existsSync(path.join(venv, 'bin/pip'));

    const commands: string[][] = [];
    // A new one sees the user's packages, pytest among them.
    const outer = found.find(Boolean);
    const layer = ['-I', '-c', scriptText('python', 'layer_environment.py'), venv, OWN_PROMPT];
    if (!existing && outer) commands.push([`${outer}/bin/python`, ...layer]);
    else if (!existing) commands.push(['python3', '-I', '-m', 'venv', '--system-site-packages', venv]);
    const wheels = ['--only-binary', ':all:', ...packages];
    if ((isUvProject || lacksPip) && findProgram('uv')) {
      commands.push(['uv', 'pip', 'install', '--python', python, ...wheels]);
    } else {
      // Without -I, a pip.py in the repository would run in pip's place, with the network.
      commands.push([python, '-I', '-m', 'pip', 'install', ...wheels]);
    }
    if (!isUvProject) {
      return { commands, note: "Now list it among the project's requirements, so that others get it too." };
    }
    commands.push(['uv', 'add', '--no-sync', ...(dev ? ['--dev'] : []), ...packages]);
    return { commands };
  },
};
