// How a project is tested, by every language's rules.
import { simpleCommands } from '@signoff/core/system';
import type { Project, RevisionFiles, Step } from './contracts/project.js';
import type { DetectedSuite, FirstTests, Script } from './contracts/testing.js';
import { ECOSYSTEMS } from './ecosystems.js';

export interface Detection {
  suites: DetectedSuite[];
  /** The names of the suites that are not run, as they do not look set up. */
  leftOut: string[];
}

/** The languages in which Signoff can write a project's first tests. */
export const FIRST_TESTS: readonly FirstTests[] = ECOSYSTEMS.flatMap(({ testing }) => testing.firstTests ?? []);

/** The suite with the most test files always runs. Another runs too if it is set up on this machine. */
export async function detectSuites(project: Project): Promise<Detection> {
  const counted = await Promise.all(
    ECOSYSTEMS.map(async ({ name, testing }) => ({ name, testing, count: await testing.countTests(project) })),
  );
  const [largest, ...others] = counted.filter(({ count }) => count > 0).toSorted((a, b) => b.count - a.count);
  if (!largest) return { suites: [], leftOut: [] };

  const suites = [{ folder: '.', ...(await largest.testing.plan(project)) }];
  const leftOut: string[] = [];
  for (const { name, testing } of others.filter(({ count }) => count >= 1)) {
    if (await testing.isSetUp(project)) suites.push({ folder: '.', ...(await testing.plan(project)) });
    else leftOut.push(name);
  }
  return { suites, leftOut };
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
      for (const { testing } of ECOSYSTEMS) {
        for (const script of (await testing.scriptsStartedBy?.(step, revision)) ?? []) await follow(script);
      }
    }
  };
  await follow({ line: command, folder, builds: false });
  return steps;
}
