import type { Ecosystem } from '../contracts/ecosystem.js';
import { installer } from './installer.js';
import { syntax } from './syntax.js';

export const go: Ecosystem = {
  name: 'Go',
  installer,
  syntax,
};
