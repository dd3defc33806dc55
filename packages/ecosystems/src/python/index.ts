import type { Ecosystem } from '../contracts/ecosystem.js';
import { syntax } from './syntax.js';

export const python: Ecosystem = {
  name: 'Python',
  syntax,
import { installer } from './installer.js';

export const python: Ecosystem = {
  name: 'Python',
  installer,
};
