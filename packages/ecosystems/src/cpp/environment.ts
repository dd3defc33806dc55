import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '@signoff/core/system';
import type { Environment, MovedCopy, Variables } from '../contracts/environment.js';
import { buildFolders } from './build-folders.js';

/** The files in which CMake writes absolute paths. */
const GENERATED = /^Makefile2?$|\.(cmake|make|ninja|txt|d)$/;

/** A build folder names the original's source throughout, and would go on building and testing that. */
function redirectImports(moved: MovedCopy): Variables {
  for (const folder of buildFolders(moved.copy)) redirectFolder(path.join(moved.copy, folder), moved);
  return {};
}

function redirectFolder(folder: string, moved: MovedCopy): void {
  for (const entry of listFolder(folder)) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) redirectFolder(file, moved);
    if (!entry.isFile() || !GENERATED.test(entry.name)) continue;
    const text = fs.readFileSync(file, 'utf8');
    if (text.includes(moved.original)) fs.writeFileSync(file, text.replaceAll(moved.original, moved.copy));
  }
}

export const environment: Environment = {
  passed: [
    'CC',
    'CXX',
    'CFLAGS',
    'CXXFLAGS',
    'CPPFLAGS',
    'LDFLAGS',
    'CPATH',
    'LIBRARY_PATH',
    'LD_LIBRARY_PATH',
    'SDKROOT',
    'PKG_CONFIG_PATH',
    'VCPKG_ROOT',
    'CPM_SOURCE_CACHE',
    'CMAKE_PREFIX_PATH',
    'CMAKE_GENERATOR',
    'CMAKE_TOOLCHAIN_FILE',
    'CMAKE_POLICY_VERSION_MINIMUM',
  ],
  redirectImports,
};
