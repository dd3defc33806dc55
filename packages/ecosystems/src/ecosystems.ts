import type { Ecosystem } from './contracts/ecosystem.js';
import { go } from './go/index.js';
import { javascript } from './javascript/index.js';
import { python } from './python/index.js';
import { rust } from './rust/index.js';

export const ECOSYSTEMS: readonly Ecosystem[] = [javascript, python, go, rust];
