import type { Ecosystem } from '../contracts/ecosystem.js';
import { syntax } from './syntax.js';

export const go: Ecosystem = {
  name: 'Go',
  syntax,
};
