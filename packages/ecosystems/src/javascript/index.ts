import type { Ecosystem } from '../contracts/ecosystem.js';
import { environment } from './environment.js';
import { files } from './files.js';
import { gaming } from './gaming.js';
import { installer } from './installer.js';
import { testBehaviour } from './test-behaviour.js';
import { testParts } from './test-parts.js';
import { syntax } from './syntax.js';
import { testSyntax } from './test-syntax.js';
import { scanning } from './scanning.js';
import { mutations } from './mutations.js';
import { testing } from './testing/index.js';
import { coverage } from './coverage/index.js';

export const javascript: Ecosystem = {
  name: 'JavaScript',
  installer,
  testParts,
  testBehaviour,
  files,
  environment,
  syntax,
  scanning,
  mutations,
  gaming,
  testing,
  coverage,
  testSyntax,
};
