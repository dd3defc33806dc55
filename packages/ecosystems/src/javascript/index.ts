import type { Ecosystem } from '../contracts/ecosystem.js';
import { environment } from './environment.js';
import { files } from './files.js';
import { installer } from './installer.js';
import { syntax } from './syntax.js';

export const javascript: Ecosystem = {
  name: 'JavaScript',
  installer,
  files,
  environment,
  syntax,
};
