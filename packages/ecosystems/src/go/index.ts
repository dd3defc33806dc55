import type { Ecosystem } from '../contracts/ecosystem.js';
import { syntax } from './syntax.js';

export const go: Ecosystem = {
  name: 'Go',
  syntax,
import { installer } from './installer.js';

export const go: Ecosystem = {
  name: 'Go',
  installer,
};
