import type { Ecosystem } from '../contracts/ecosystem.js';
import { installer } from './installer.js';
import { syntax } from './syntax.js';

export const python: Ecosystem = {
  name: 'Python',
  installer,
  syntax,
};
