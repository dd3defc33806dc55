import { escapeRegExp } from '@signoff/core';
import type { TestBehaviour } from '../contracts/test-behaviour.js';
import { mentions } from '../shared/mentions.js';
import { CMAKE_SCRIPT } from './files.js';

export const testBehaviour: TestBehaviour = {
  breakingLine: () => '#error broken on purpose',
  declaresSkip: /DISABLED/,
  slowToBuild: ['ctest'],
  buildsByModificationTime: true,
  missingPackage: [/^CMake Error .*\n\s+(?:Could NOT find |By not providing "Find)([\w-]+)/m],
  async missingDependency(name, project) {
    const scripts = project.files.filter((file) => CMAKE_SCRIPT.test(file));
    const declaration = new RegExp(String.raw`find_package\s*\(\s*${escapeRegExp(name)}[\s)]`, 'i');
    return (await mentions(project, scripts, declaration)) ? { name } : undefined;
  },
};
