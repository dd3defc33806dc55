import type { Ecosystem } from '../contracts/ecosystem.js';

export const go: Ecosystem = {
  name: 'Go',
};
