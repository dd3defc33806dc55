import type { Ecosystem } from '../contracts/ecosystem.js';
import { coverage } from './coverage.js';
import { environment } from './environment.js';
import { files } from './files.js';
import { testBehaviour } from './test-behaviour.js';
import { testParts } from './test-parts.js';
import { testing } from './testing/index.js';

export const ruby: Ecosystem = { name: 'Ruby', files, environment, testing, testParts, testBehaviour, coverage };
