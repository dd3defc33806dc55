import type { Ecosystem } from '../contracts/ecosystem.js';

export const python: Ecosystem = {
  name: 'Python',
};
