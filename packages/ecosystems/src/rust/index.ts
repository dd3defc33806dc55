import type { Ecosystem } from '../contracts/ecosystem.js';
import { installer } from './installer.js';

export const rust: Ecosystem = {
  name: 'Rust',
  installer,
};
