import { posix } from 'node:path';
import { LOCKS } from 'package-manager-detector/constants';
import type { Project, RevisionFiles, Step } from '../../contracts/project.js';
import type { Script } from '../../contracts/testing.js';
import { memberManifests, readManifest } from '../manifest.js';

const OTHER_MANAGERS = ['pnpm', 'yarn', 'bun'];
const BUILD_SCRIPT = /^(pre|post)?(build|compile|bundle|prepare|generate|codegen)\b/;
const STARTS_SCRIPTS = /^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx|nr|--run)$/;
const REACHES_MEMBERS = /^(-r|-F|-ws?|--recursive|--filter.*|--workspaces?(=.*)?|workspaces?|turbo|lerna|nx)$/;

/** Goes by the revision and not by the disk, so that a change cannot alter how the original tests run. */
export async function packageManager(project: Project): Promise<string> {
  const named = (await readManifest(project)).packageManager?.split('@')[0];
  const locked = Object.entries(LOCKS).flatMap(([file, manager]) => (project.has(file) ? [manager] : []));
  const wanted = [named, ...locked].find((manager) => manager && OTHER_MANAGERS.includes(manager));
  // npm runs any single package's scripts. It does not know pnpm's workspaces.
  return wanted && (project.hasProgram(wanted) || project.has('pnpm-workspace.yaml')) ? wanted : 'npm';
}

/** The command that runs `script` in the root package, or else in each member of the workspace that has it. */
export async function scriptCommand(script: 'test' | 'build', project: Project): Promise<string | undefined> {
  const hasScript = async (file: string): Promise<boolean> => {
    const line = (await readManifest(project, file)).scripts[script];
    return Boolean(line) && !line?.includes('no test specified');
  };
  const manager = await packageManager(project);
  const verb = script === 'test' ? script : `run ${script}`;
  // `bun test` is Bun's own runner, and not the script.
  if (await hasScript('package.json')) return manager === 'bun' ? `bun run ${script}` : `${manager} ${verb}`;

  const inMembers = await Promise.all((await memberManifests(project)).map(hasScript));
  if (!inMembers.includes(true)) return undefined;
  if (manager === 'bun') return `bun run --filter '*' ${script}`;
  if (manager !== 'pnpm') return `npm ${verb} --workspaces --if-present`;
  return script === 'test' ? 'pnpm -r --no-bail test' : `pnpm -r ${verb}`;
}

/** The package scripts that a step starts, with their hooks, also in a workspace's members. */
export async function scriptsStartedBy({ words, folder, builds }: Step, revision: RevisionFiles): Promise<Script[]> {
  const starter = words.findIndex((word) => STARTS_SCRIPTS.test(word));
  if (starter < 0 || (words[starter] === 'bun' && words[starter + 1] === 'test')) return [];
  const names = words.slice(starter + 1).flatMap(scriptNames);
  const reachesMembers = words.some((word) => REACHES_MEMBERS.test(word));
  const manifests = reachesMembers ? await memberManifests(revision) : [posix.join(folder, 'package.json')];

  const started: Script[] = [];
  for (const file of manifests) {
    for (const [script, line] of Object.entries((await readManifest(revision, file)).scripts)) {
      if (!names.some((name) => starts(name, script))) continue;
      started.push({ line, script, folder: posix.dirname(file), builds: builds || BUILD_SCRIPT.test(script) });
    }
  }
  return started;
}

/** A word may be `t`, or one of concurrently's `npm:lint` and `"npm run lint"`. */
function scriptNames(word: string): string[] {
  return word === 't' ? ['test'] : word.replace(/^npm:/, '').split(' ');
}

function starts(name: string, script: string): boolean {
  const prefix = /^([\w:-]+)\*+$/.exec(name)?.[1];
  return prefix ? script.startsWith(prefix) : [name, `pre${name}`, `post${name}`].includes(script);
}
