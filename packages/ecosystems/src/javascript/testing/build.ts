import type { Project, Step } from '../../contracts/project.js';
import { mentions } from '../../shared/mentions.js';
import { testFilesIn } from '../../shared/test-files.js';
import { files } from '../files.js';
import { memberManifests, readManifest } from '../manifest.js';
import { scriptCommand } from './package-scripts.js';

const OUTPUT_FOLDERS = ['dist', 'build', 'out', 'distribution'];
const RUNNER_SETTINGS = /(^|\/)(vite|vitest|jest)\.config\./;
const RESOLVES_TO_SOURCE = /alias|moduleNameMapper|tsconfigPaths|conditions/;
const IMPORT = /(?:from|import|require|URL)\s*\(?\s*['"]([^'"]+)['"]/g;
const PARENT_FOLDER = /^\.\.(\/\.\.)*\/?$/;
const MAX_TESTS_READ = 200;

/** The build command, when tests load built output and the test command does not build it. */
export async function detectBuild(steps: readonly Step[], project: Project): Promise<string | undefined> {
  if (!project.has('package.json') || steps.some((step) => step.builds)) return undefined;
  const command = await scriptCommand('build', project);
  return command && (await loadsBuiltOutput(steps, project)) ? command : undefined;
}

async function loadsBuiltOutput(steps: readonly Step[], project: Project): Promise<boolean> {
  const output = outputPattern(project);
  const operands = steps.flatMap(({ words }) => words.slice(1));
  if (operands.some((word) => word.includes('/') && output.test(word))) return true;

  const packages = await packagesLoadedFromOutput(project, output);
  const namesPackage = (specifier: string): boolean =>
    packages.some((name) => PARENT_FOLDER.test(specifier) || `${specifier}/`.startsWith(`${name}/`));
  for (const file of testFilesIn(files, project).slice(0, MAX_TESTS_READ)) {
    for (const [, specifier = ''] of (await project.text(file)).matchAll(IMPORT)) {
      if (namesPackage(specifier) || (specifier.startsWith('.') && output.test(specifier))) return true;
    }
  }
  for (const file of await memberManifests(project)) {
    const dependencies = Object.keys((await readManifest(project, file)).dependencies ?? {});
    if (dependencies.some((name) => packages.includes(name))) return true;
  }
  return false;
}

/** Matches a text with a path that leads into built output. */
function outputPattern(project: Project): RegExp {
  // Without a `src`, `lib` is the source itself.
  const hasSrc = project.files.some((file) => /(^|\/)src\//.test(file));
  const folders = hasSrc ? [...OUTPUT_FOLDERS, 'lib'] : OUTPUT_FOLDERS;
  return new RegExp(`(^|[/'"\`\\s])(${folders.join('|')})([/'"\`]|$)`);
}

/** The names of the project's own packages whose entry points are built, unless the runner maps them to their source. */
async function packagesLoadedFromOutput(project: Project, output: RegExp): Promise<string[]> {
  const settings = project.files.filter((file) => RUNNER_SETTINGS.test(file));
  if (await mentions(project, settings, RESOLVES_TO_SOURCE)) return [];
  const names: string[] = [];
  for (const file of ['package.json', ...(await memberManifests(project))]) {
    const { name = '', main, exports, bin } = await readManifest(project, file);
    if (output.test(JSON.stringify([main, exports, bin]))) names.push(name);
  }
  return names;
}
