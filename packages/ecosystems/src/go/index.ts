import type { Ecosystem } from '../contracts/ecosystem.js';
import { environment } from './environment.js';
import { files } from './files.js';
import { installer } from './installer.js';
import { testBehaviour } from './test-behaviour.js';
import { syntax } from './syntax.js';
import { testSyntax } from './test-syntax.js';
import { mutations } from './mutations.js';
import { testing } from './testing/index.js';
import { coverage } from './coverage.js';

export const go: Ecosystem = {
  name: 'Go',
  installer,
  testBehaviour,
  testParts: { importsFolders: true },
  files,
  environment,
  syntax,
  testing,
  coverage,
  mutations,
  testSyntax,
};
