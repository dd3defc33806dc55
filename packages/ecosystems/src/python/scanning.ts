import type { BaseProject, Scanning } from '../contracts/scanning.js';
import { blankOut } from '../shared/scanners.js';
import { bandit } from './bandit.js';
import { flake8, pylint, ruff } from './linters.js';

const SUPPRESSION = /noqa|nosec|(?:pylint|ruff|flake8|isort)(?=\s*:)/gi;

async function usesRuff(project: BaseProject): Promise<boolean> {
  if (project.files.some((file) => /^\.?ruff\.toml$/.test(file))) return true;
  return /^\s*\[+tool\.ruff[.\]]/m.test(await project.readText('pyproject.toml'));
}

export const scanning: Scanning = {
  language: 'python',
  titles: ['Python'],
  files: /\.py$/,
  linters: async (project) => ((await usesRuff(project)) ? [ruff] : [pylint, flake8]),
  securityScanners: [bandit],
  settings: [
    {
      names: ['{.,}pylintrc{.toml,}', '{.,}ruff.toml', '.flake8', '.bandit', 'setup.cfg', 'tox.ini', 'pyproject.toml'],
    },
  ],
  disableSuppressions: (line) => line.replace(/#.*/s, (comment) => comment.replace(SUPPRESSION, blankOut)),
};
