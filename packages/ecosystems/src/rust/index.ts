import type { Ecosystem } from '../contracts/ecosystem.js';
import { environment } from './environment.js';
import { files } from './files.js';
import { installer } from './installer.js';
import { testing } from './testing/index.js';
import { testBehaviour } from './test-behaviour.js';
import { testParts } from './test-parts.js';

export const rust: Ecosystem = {
  name: 'Rust',
  installer,
  testParts,
  testBehaviour,
  files,
  environment,
  testing,
};
