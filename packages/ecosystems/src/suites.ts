// How a project is tested, by every language's rules.
import { posix } from 'node:path';
import { simpleCommands } from '@signoff/core/system';
import type { Ecosystem } from './contracts/ecosystem.js';
import type { Project, RevisionFiles, Step } from './contracts/project.js';
import type { DetectedSuite, FirstTests, Script, TestLanguage } from './contracts/testing.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { runnersOf } from './runners.js';
import { makeTestTarget, recipesStartedBy } from './shared/makefile.js';

export interface Detection {
  suites: DetectedSuite[];
  /** The suites that are not run, as they do not look set up. */
  leftOut: { language: string; folder: string }[];
}

interface Candidate {
  ecosystem: Ecosystem;
  folder: string;
  project: Project;
  testFiles: number;
}

/** The languages that new code can be written in from nothing: each has first tests, linters and a security scanner. */
export const BUILD_LANGUAGES = ['python', 'typescript'] as const satisfies TestLanguage[];

/** The languages in which Signoff can write a project's first tests. */
export const FIRST_TESTS: readonly FirstTests[] = ECOSYSTEMS.flatMap(({ testing }) => testing.firstTests ?? []);

const NOT_A_PART =
  /(^|\/)(\.|(examples?|samples?|demos?|docs?|bench\w*|fuzz|tests?|testdata|\w*fixtures?|templates?|vendor|third[_-]?party|external)(\/|$))/i;
const MAX_PART_DEPTH = 3;
const WATCH_FLAG = /\s--watch(All)?(=true)?(\s|$)/;
const WATCHERS = [/^(watchexec|entr)\s/, ...ECOSYSTEMS.flatMap(({ testing }) => testing.watchers ?? [])];

/** The suite with the most test files always runs. Another runs too if it is set up on this machine. */
export async function detectSuites(root: Project): Promise<Detection> {
  const candidates = (await Promise.all(ECOSYSTEMS.map((ecosystem) => candidatesOf(ecosystem, root)))).flat();
  const [largest, ...others] = candidates.toSorted((a, b) => b.testFiles - a.testFiles);
  if (!largest) {
    const target = await makeTestTarget(root);
    return { suites: target ? [{ folder: '.', command: `make ${target}` }] : [], leftOut: [] };
  }

  const chosen = [largest];
  const leftOut: Detection['leftOut'] = [];
  for (const other of others.filter(({ testFiles }) => testFiles >= 1)) {
    // Where the largest does without packages of its own, so can the others in its language.
    const isLikeLargest = other.ecosystem === largest.ecosystem && !(await isSetUp(largest));
    if (isLikeLargest || (await isSetUp(other))) chosen.push(other);
    else leftOut.push({ language: other.ecosystem.name, folder: other.folder });
  }
  const plans = chosen.map(async ({ ecosystem, folder, project }) => ({
    ...(await ecosystem.testing.plan(project)),
    folder,
  }));
  return { suites: await Promise.all(plans), leftOut };
}

async function isSetUp({ ecosystem, project }: Candidate): Promise<boolean> {
  return ecosystem.testing.isSetUp(project);
}

/** The suite at the root, or those of the projects in its folders, such as `backend/` and `frontend/`. */
async function candidatesOf(ecosystem: Ecosystem, root: Project): Promise<Candidate[]> {
  const { testing } = ecosystem;
  const candidatesIn = async (folder: string): Promise<Candidate[]> => {
    const project = folder === '.' ? root : root.inFolder(folder);
    const testFiles = await testing.countTests(project);
    return testFiles > 0 ? [{ ecosystem, folder, project, testFiles }] : [];
  };
  const manifests = root.files.filter((file) => testing.manifests.includes(posix.basename(file)));
  const folders = [...new Set(manifests.map((file) => posix.dirname(file)))];
  const atRoot = await candidatesIn('.');
  if (atRoot.length > 0 && folders.includes('.') && !testing.stopsAtNestedProjects) return atRoot;

  const parts = folders.filter((folder) => !NOT_A_PART.test(folder) && folder.split('/').length <= MAX_PART_DEPTH);
  const nested = (await Promise.all(parts.map(candidatesIn))).flat();
  if (testing.stopsAtNestedProjects) return [...atRoot, ...nested];
  const outermost = nested.filter(({ folder }) => !nested.some((outer) => folder.startsWith(`${outer.folder}/`)));
  const inParts = outermost.reduce((sum, { testFiles }) => sum + testFiles, 0);
  return atRoot.some(({ testFiles }) => testFiles > inParts) ? atRoot : outermost;
}

/** The build command, when the tests load built output and `steps` do not build it. */
export async function detectBuild(steps: readonly Step[], project: Project): Promise<string | undefined> {
  const commands: string[] = [];
  for (const { testing } of ECOSYSTEMS) {
    const command = await testing.detectBuild?.(steps, project);
    if (command) commands.push(command);
  }
  return commands.join(' && ') || undefined;
}

/** The simple commands that `command` leads to when it runs in `folder`, through the project's scripts. */
export async function stepsOf(command: string, revision: RevisionFiles, folder = '.'): Promise<Step[]> {
  const steps: Step[] = [];
  const seen = new Set<string>();
  const follow = async ({ line, ...origin }: Script): Promise<void> => {
    const key = JSON.stringify([origin.folder, origin.script, line]);
    if (seen.has(key)) return;
    seen.add(key);
    for (const words of simpleCommands(line)) {
      const step = { ...origin, words };
      steps.push(step);
      for (const script of await scriptsStartedBy(step, revision)) await follow(script);
    }
  };
  await follow({ line: command, folder, builds: false });
  return steps;
}

async function scriptsStartedBy(step: Step, revision: RevisionFiles): Promise<Script[]> {
  const scripts = await recipesStartedBy(step, revision);
  for (const { testing } of ECOSYSTEMS) scripts.push(...((await testing.scriptsStartedBy?.(step, revision)) ?? []));
  return scripts;
}

/** The step that would wait for changes for ever, and that no hook can stop from doing so. */
export async function watchingStep(steps: readonly Step[], revision: RevisionFiles): Promise<Step | undefined> {
  for (const step of steps) {
    const line = step.words.join(' ');
    if (WATCHERS.some((watcher) => watcher.test(line))) return step;
    if (!WATCH_FLAG.test(line) || runnersOf([step]).some((runner) => runner.stopsWatching)) continue;
    // A flag that is given to a script goes to the last command in it.
    if ((await scriptsStartedBy(step, revision)).length === 0) return step;
  }
  return undefined;
}
