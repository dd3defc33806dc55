import type { Testing } from '../../contracts/testing.js';
import { scriptPath } from '../../shared/scripts.js';
import { parseGoReport } from './report.js';

export const testing: Testing = {
  countTests: (project) =>
    project.has('go.mod') ? project.files.filter((file) => file.endsWith('_test.go')).length : 0,
  isSetUp: (project) => project.hasProgram('go'),
  plan: () => ({ command: 'go test ./...' }),

  runners: [{ name: 'go', command: /(^|\s)go\s+test\b/, parse: parseGoReport }],
  hooks: { scripts: scriptPath('go', 'hooks') },
  caseSuffix: /(?<=(^|::)Test\w*)\/.*$/s,
};
