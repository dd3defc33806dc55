import path from 'node:path';
import {
  filesOfTests,
  implicitFilesOf,
  isInterpreter,
  isTestSettings,
  isTestSupport,
  mixedManifestOf,
  modulesLoadedBy,
  pathsOfModule,
  type Step,
  type RevisionFiles,
} from '@signoff/ecosystems';

const FLAG_THAT_LOADS_A_FILE = /^(-r|--require|--import|--loader|-c|--config|--file|-f|-p|--setup\w*)$/;
const MAX_SETTINGS_READ = 200;

/** Files that steer the tests under any name: what the test command starts, and what its settings name. */
export async function harnessFiles(steps: readonly Step[], project: RevisionFiles): Promise<Set<string>> {
  const resolve = (folder: string, names: readonly string[]): string[] =>
    names
      .flatMap(pathsOfModule)
      .map((file) => path.posix.join(folder, file))
      .filter((file) => project.has(file));

  const started = steps.filter((step) => !step.builds).flatMap((step) => resolve(step.folder, filesStartedBy(step)));
  const found = new Set([...started, ...(await filesOfTests(project))]);
  for (const file of [...started, ...project.files.filter(isSettingsFile).slice(0, MAX_SETTINGS_READ)]) {
    const modules = modulesLoadedBy(await project.text(file));
    for (const loaded of resolve(path.posix.dirname(file), modules)) found.add(loaded);
  }
  return found;
}

/** The scripts and settings that one command runs or loads, as it spells them. */
function filesStartedBy({ words }: Step): string[] {
  const withoutVariables = words.filter((word) => !/^\w+=/.test(word));
  const [program = '', ...args] = withoutVariables.flatMap((word) => word.split('='));
  const isValueOfLoadingFlag = (index: number): boolean => FLAG_THAT_LOADS_A_FILE.test(args[index - 1] ?? '');

  const files = [...implicitFilesOf(program)];
  if (program.includes('/')) files.push(program);
  const script = args.find((word, index) => !word.startsWith('-') && !isValueOfLoadingFlag(index));
  if (script && isInterpreter(path.posix.basename(program))) files.push(script);
  // The settings of a compiler or a linter belong to the source.
  if (!/tsc|lint/.test(program)) files.push(...args.filter((_, index) => isValueOfLoadingFlag(index)));
  return files;
}

function isSettingsFile(file: string): boolean {
  if (isTestSettings(file) || mixedManifestOf(file)) return true;
  return /conf|rc\b|\.(ini|toml)$/.test(path.posix.basename(file)) && isTestSupport(file);
}
