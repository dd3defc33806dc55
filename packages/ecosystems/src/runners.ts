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

/** Fills the run's folder. With the variables that it returns, each runner writes a report to `reports/` there. */
export async function installHooks(run: HookRun): Promise<Variable[]> {
  const inFolder = (name: string): string => path.join(run.folder, name);
  for (const scripts of [scriptPath('shared', 'hooks'), ...HOOKS.map((hooks) => hooks.scripts)]) {
    await fs.cp(scripts, run.folder, { recursive: true });
  }
  // Packing for npm does not always keep a file's mode.
  for (const program of await fs.readdir(inFolder('bin'))) await fs.chmod(inFolder(`bin/${program}`), 0o700);
  for (const [name, content] of HOOKS.flatMap((hooks) => Object.entries(hooks.files?.(run) ?? {}))) {
    await fs.writeFile(inFolder(name), content);
  }
  await fs.mkdir(inFolder('reports'));
  await fs.writeFile(inFolder('run.json'), JSON.stringify(run));
  const standIns = { name: 'PATH', value: inFolder('bin'), separator: ':' };
  return [standIns, ...HOOKS.flatMap((hooks) => hooks.variables?.(run) ?? [])];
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
