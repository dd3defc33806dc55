import type { Ecosystem } from '../contracts/ecosystem.js';
import { environment } from './environment.js';
import { files } from './files.js';
import { installer } from './installer.js';
import { testing } from './testing/index.js';

export const rust: Ecosystem = {
  name: 'Rust',
  installer,
  files,
  environment,
  testing,
};
