import type { Ecosystem } from '../contracts/ecosystem.js';
import { installer } from './installer.js';

export const rust: Ecosystem = {
  name: 'Rust',
  installer,
import { environment } from './environment.js';
import { files } from './files.js';

export const rust: Ecosystem = {
  name: 'Rust',
  files,
  environment,
};
