import type { Ecosystem } from '../contracts/ecosystem.js';

export const javascript: Ecosystem = {
  name: 'JavaScript',
};
