import path from 'node:path';
import type { ScannerProgram } from '../contracts/scanning.js';
import { findVirtualEnvironment } from './virtual-environment.js';

/** A scanner's program that pip installs under the same name. */
export function pipProgram(name: string): ScannerProgram {
  return {
    install: `python3 -m pip install ${name}`,
    projectFolders(root) {
      const venv = findVirtualEnvironment(root);
      return venv ? [path.join(venv, 'bin')] : [];
    },
    env: (scratch) => ({ PYTHONUTF8: '1', PYLINTHOME: scratch }),
  };
}
