import type { Ecosystem } from './contracts/ecosystem.js';
import { cpp } from './cpp/index.js';
import { go } from './go/index.js';
import { javascript } from './javascript/index.js';
import { jvm } from './jvm/index.js';
import { php } from './php/index.js';
import { python } from './python/index.js';
import { ruby } from './ruby/index.js';
import { rust } from './rust/index.js';

export const ECOSYSTEMS: readonly Ecosystem[] = [javascript, python, go, rust, jvm, cpp, ruby, php];
