import type { Project } from '../../contracts/project.js';
import type { Testing, TestPlan } from '../../contracts/testing.js';
import { testFilesIn } from '../../shared/test-files.js';
import { BUILD_TOOLS, buildToolOf, toolsOf } from '../build-tools.js';
import { files } from '../files.js';
import { hooks, runners } from './runners.js';

async function plan(project: Project): Promise<TestPlan> {
  const { program, flags } = await buildToolOf(project);
  return { command: `${program} ${flags}${project.hasNetwork ? '' : ' --offline'} test` };
}

export const testing: Testing = {
  manifests: BUILD_TOOLS.flatMap(({ manifests }) => manifests),
  countTests: (project) => (toolsOf(project).length > 0 ? testFilesIn(files, project).length : 0),
  isSetUp: (project) => toolsOf(project).some(({ output }) => project.installed(output)),
  plan,

  runners,
  hooks,
  watchers: /(^|[\s/])gradlew?\s(.*\s)?(-t|--continuous)(\s|$)/,
};
