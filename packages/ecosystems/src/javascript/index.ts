import type { Ecosystem } from '../contracts/ecosystem.js';
import { environment } from './environment.js';
import { files } from './files.js';
import { installer } from './installer.js';
import { syntax } from './syntax.js';
import { scanning } from './scanning.js';
import { mutations } from './mutations.js';
import { testing } from './testing/index.js';

export const javascript: Ecosystem = {
  name: 'JavaScript',
  installer,
  files,
  environment,
  syntax,
  scanning,
  mutations,
  testing,
};
