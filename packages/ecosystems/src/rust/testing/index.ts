import type { Testing } from '../../contracts/testing.js';
import { scriptPath } from '../../shared/scripts.js';
import { parseCargoReport } from './report.js';

export const testing: Testing = {
  // Any source file may hold tests.
  countTests: (project) =>
    project.has('Cargo.toml') ? project.files.filter((file) => file.endsWith('.rs')).length : 0,
  isSetUp: (project) => project.installed('target'),
  plan: () => ({ command: 'cargo test --workspace' }),

  runners: [{ name: 'cargo', command: /(^|\s)cargo\s+test\b/, parse: parseCargoReport }],
  hooks: { scripts: scriptPath('rust', 'hooks') },
};
