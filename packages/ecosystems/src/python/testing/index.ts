import { existsSync } from 'node:fs';
import type { Testing } from '../../contracts/testing.js';
import { testFilesIn } from '../../shared/test-files.js';
import { findVirtualEnvironment } from '../environment.js';
import { files } from '../files.js';
import { plan } from './plan.js';
import { hooks, runners } from './runners.js';

export const testing: Testing = {
  countTests: (project) => testFilesIn(files, project).length,
  isSetUp(project) {
    const venv = findVirtualEnvironment(project.root);
    return venv !== undefined && existsSync(`${venv}/bin/pytest`);
  },
  plan,
  firstTests: [{ language: 'python', source: /\.py$/, advice: 'Python. With no tests here yet, use pytest', plan }],

  runners,
  hooks,
  caseSuffix: /(?<=\w)\[.*\]$/s,
};
