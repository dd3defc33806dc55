import type { Ecosystem } from '../contracts/ecosystem.js';
import { syntax } from './syntax.js';

export const javascript: Ecosystem = {
  name: 'JavaScript',
  syntax,
import { installer } from './installer.js';

export const javascript: Ecosystem = {
  name: 'JavaScript',
  installer,
};
