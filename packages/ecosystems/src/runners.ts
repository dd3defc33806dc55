// Every language's test runners, and the hooks that have them write reports.
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Step } from './contracts/project.js';
import type { ReportedTest } from './contracts/results.js';
import type { HookRun, Runner, Variable } from './contracts/testing.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { scriptPath } from './shared/scripts.js';

export const RUNNERS: readonly Runner[] = ECOSYSTEMS.flatMap(({ testing }) => testing.runners);

const HOOKS = ECOSYSTEMS.map(({ testing }) => testing.hooks);
const CASE_SUFFIXES = ECOSYSTEMS.flatMap(({ testing }) => testing.caseSuffix ?? []);

/** The runners that `steps` are sure to start. */
export function runnersOf(steps: readonly Step[]): Runner[] {
  const lines = steps.filter((step) => !step.builds).map((step) => step.words.join(' '));
  return RUNNERS.filter(({ command }) => lines.some((line) => command?.test(line)));
}

export interface InstalledHooks {
  /** With these, each runner writes a report to `reports/` in the hooks' folder. */
  variables: Variable[];
  /** The paths of the shell scripts to run before and after the test command. */
  before: string[];
  after: string[];
}

/** Fills the run's folder with the hooks for a project that has `projectFiles`. */
export async function installHooks(run: HookRun, projectFiles: readonly string[]): Promise<InstalledHooks> {
  const needed = HOOKS.filter(({ neededFor }) => !neededFor || projectFiles.some((file) => neededFor.test(file)));
  const inFolder = (name: string): string => path.join(run.folder, name);
  for (const scripts of [scriptPath('shared', 'hooks'), ...needed.flatMap((hooks) => hooks.scripts?.() ?? [])]) {
    await fs.cp(scripts, run.folder, { recursive: true });
  }
  // Packing for npm does not always keep a file's mode.
  for (const program of await fs.readdir(inFolder('bin'))) await fs.chmod(inFolder(`bin/${program}`), 0o700);
  for (const [name, content] of needed.flatMap((hooks) => Object.entries(hooks.files?.(run) ?? {}))) {
    await fs.writeFile(inFolder(name), content);
  }
  await fs.mkdir(inFolder('reports'));
  await fs.writeFile(inFolder('run.json'), JSON.stringify(run));

  const standIns = { name: 'PATH', value: inFolder('bin'), separator: ':' };
  return {
    variables: [standIns, ...needed.flatMap((hooks) => hooks.variables?.(run) ?? [])],
    before: needed.flatMap((hooks) => hooks.before ?? []).map(inFolder),
    after: needed.flatMap((hooks) => hooks.after ?? []).map(inFolder),
  };
}

/** A test's name or id without what tells its cases apart: `test_add` for `test_add[1-2]`. */
export function withoutCase(name: string): string {
  return CASE_SUFFIXES.reduce((rest, suffix) => rest.replace(suffix, ''), name);
}

/** The test's own name, without its suites, class, module or case. */
export function leafName({ name }: Pick<ReportedTest, 'name'>): string {
  const parts = withoutCase(name).split(/::| > /);
  return parts.at(-1) ?? name;
}
