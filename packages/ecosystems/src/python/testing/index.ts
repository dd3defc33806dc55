import { existsSync } from 'node:fs';
import type { Project } from '../../contracts/project.js';
import type { Testing } from '../../contracts/testing.js';
import { testFilesIn } from '../../shared/test-files.js';
import { findVirtualEnvironment } from '../virtual-environment.js';
import { files } from '../files.js';
import { plan } from './plan.js';
import { hooks, runners } from './runners.js';

/** A project in another language may have an environment for its tooling alone. */
function isSetUp(project: Project): boolean {
  const environment = findVirtualEnvironment(project.root);
  if (!environment) return false;
  return ['pytest', 'django-admin'].some((runner) => existsSync(`${environment}/bin/${runner}`));
}

export const testing: Testing = {
  manifests: ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'Pipfile', 'manage.py'],
  countTests: (project) => testFilesIn(files, project).length,
  isSetUp,
  plan,
  firstTests: [{ language: 'python', source: /\.py$/, advice: 'Python. With no tests here yet, use pytest', plan }],

  runners,
  hooks,
  watchers: /(^|[\s/])(ptw|pytest-watch(er)?|watchmedo)(\s|$)|\s--looponfail\b/,
  caseSuffix: /(?<=\w)\[.*\]$/s,
};
