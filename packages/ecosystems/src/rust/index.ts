import type { Ecosystem } from '../contracts/ecosystem.js';

export const rust: Ecosystem = {
  name: 'Rust',
};
