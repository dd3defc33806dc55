import path from 'node:path';
import { shellQuote } from '@signoff/core/system';
import type { Project, Step } from '../../contracts/project.js';
import type { Testing, TestPlan } from '../../contracts/testing.js';
import { mentions } from '../../shared/mentions.js';
import { scriptPath } from '../../shared/scripts.js';
import { testFilesIn } from '../../shared/test-files.js';
import { buildFolders, chosenSettings, fetchedSources } from '../build-folders.js';
import { flatten } from '../../shared/build-statements.js';
import { commandOf, parseScript } from '../cmake-commands.js';
import { CMAKE_SCRIPT, files } from '../files.js';
import { hasCtestResults, parseCtestReport } from './report.js';

const BORROWED_CODE = /(^|\/)(third[_-]?party|3rdparty|vendor|extern(al)?|deps)\//i;
const ENABLES_TESTS = /^\s*(enable_testing\s*\(|include\s*\(\s*CTest\s*\))/im;
/** Matches an option that builds the usual tests, such as `JSON_BUILD_TESTS`, and not `BUILD_FUZZ_TESTS`. */
const BUILDS_TESTS = /(^|_)(BUILD|ENABLE|WITH)_?(UNIT_?)?TEST(S|ING)?$|^[a-z\d]+_(UNIT_?)?TEST(S|ING)?$/i;

async function countTests(project: Project): Promise<number> {
  if (!project.has('CMakeLists.txt')) return 0;
  const scripts = project.files.filter((file) => CMAKE_SCRIPT.test(file)).toSorted((a, b) => a.length - b.length);
  if (!(await mentions(project, scripts, ENABLES_TESTS))) return 0;
  return Math.max(1, testFilesIn(files, project).filter((file) => !BORROWED_CODE.test(file)).length);
}

/**
 * Builds in a folder of its own. The user's may hold stale programs, and is tied to the path of the source.
 * It is one command line because the coder is told to run it too.
 */
async function plan(project: Project): Promise<TestPlan> {
  const steps = [
    'out=$(mktemp -d)',
    ['cmake -S . -B "$out"', ...(await configureFlags(project)), '-DCMAKE_RULE_MESSAGES=OFF >/dev/null'].join(' '),
    'cmake --build "$out" --parallel "$(getconf _NPROCESSORS_ONLN)"',
    '(cd "$out" && ctest --output-on-failure)',
  ];
  return { command: steps.join(' && ') };
}

/** Turns the tests on, and carries over what the user chose and downloaded in their own build folder. */
async function configureFlags(project: Project): Promise<string[]> {
  const defaults = await optionsOf(project);
  const [folder] = buildFolders(project.root);
  const settings = folder ? chosenSettings(path.join(project.root, folder)) : new Map<string, string>();
  for (const name of [...defaults.keys(), ...settings.keys()]) {
    if (BUILDS_TESTS.test(name)) settings.set(name, 'ON');
  }
  const changed = [...settings].filter(([name, value]) => value !== defaults.get(name));
  const flags = changed.map(([name, value]) => shellQuote(`-D${name}=${value}`));

  for (const { name, source } of folder ? fetchedSources(path.join(project.root, folder)) : []) {
    const flag = shellQuote(`-DFETCHCONTENT_SOURCE_DIR_${name.toUpperCase()}=`);
    flags.push(`${flag}"$PWD"/${shellQuote(`${folder}/${source}`)}`);
  }
  return flags;
}

/** The project's options, each with its default. */
async function optionsOf(project: Project): Promise<Map<string, string>> {
  const commands = flatten(parseScript(await project.text('CMakeLists.txt'))).map(commandOf);
  const options = commands.filter(({ name }) => name.endsWith('option'));
  return new Map(options.map(({ args: [name = '', , value = 'OFF'] }) => [name, value.toUpperCase()]));
}

/** CTest builds nothing, so by itself it would run the programs of some earlier source. */
async function detectBuild(steps: readonly Step[]): Promise<string | undefined> {
  const words = steps.find((step) => step.words[0] === 'ctest')?.words;
  if (!words || steps.some((step) => /^(cmake|make|ninja)$/.test(step.words[0] ?? ''))) return undefined;
  const valueOf = (flag: string, among: readonly string[]): string | undefined =>
    among.find((_, at) => among[at - 1] === flag);
  const preset = valueOf('--preset', words);
  if (preset) return `cmake --build --preset ${shellQuote(preset)}`;
  const folder = valueOf('--test-dir', words) ?? steps.find((step) => step.words[0] === 'cd')?.words[1] ?? '.';
  return `cmake --build ${shellQuote(folder)}`;
}

export const testing: Testing = {
  manifests: ['CMakeLists.txt'],
  countTests,
  isSetUp: (project) => buildFolders(project.root).length > 0,
  plan,
  detectBuild,

  runners: [{ name: 'ctest', command: /(^|[\s/])ctest(\s|$)/, parse: parseCtestReport, isInOutput: hasCtestResults }],
  hooks: { scripts: () => scriptPath('cpp', 'hooks') },
};
