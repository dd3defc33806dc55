// Where an agent keeps its hooks, and which of them are Signoff's.
import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { decodeText, findUp, lstat, realPath } from '@signoff/core/system';
import { type Node, findNodeAtLocation, parseTree } from 'jsonc-parser';
import { HOOK_AGENTS, type HookAgentName, type Moment } from './agents.js';

export interface ProjectFolder {
  root: string;
  /** Of its git repository. */
  top: string;
}

/** The nearest folder, from `folder` upwards, with settings for Signoff or the agent. Otherwise the repository's top. */
export function projectAround(folder: string, name: HookAgentName): ProjectFolder | undefined {
  const start = realPath(folder);
  const gitPath = start && findUp(start, path.parse(start).root, '.git');
  if (!start || !gitPath) return undefined;
  const top = path.dirname(gitPath);
  const hasSettings = (root: string): boolean =>
    ['signoff.json', HOOK_AGENTS[name].folder].some((entry) => lstat(path.join(root, entry)));
  let root = start;
  while (root !== top && !hasSettings(root)) root = path.dirname(root);
  return { root, top };
}

export function userFolderOf(name: HookAgentName): string {
  const { folder, folderVariable } = HOOK_AGENTS[name];
  return path.resolve((folderVariable && process.env[folderVariable]) || path.join(homedir(), folder));
}

/** The objects with Signoff's command among an event's hooks, whether they are in groups or not. */
export function ownHooksIn(text: string, name: HookAgentName, event: string): Node[] {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const list = tree && findNodeAtLocation(tree, ['hooks', event]);
  const ownCommand = new RegExp(String.raw`(\bsignoff|/cli\.js)['"]? hook ${name}\b`);
  return (list?.children ?? [])
    .flatMap((item) => findNodeAtLocation(item, ['hooks'])?.children ?? [item])
    .filter((hook) => ownCommand.test(String(findNodeAtLocation(hook, ['command'])?.value)));
}

function readIfPossible(file: string): string {
  try {
    return decodeText(fs.readFileSync(file));
  } catch {
    return '';
  }
}

/** The agent's time limit for each hook of Signoff's that is installed for this moment, in these projects or the user's. */
export function installedTimeoutsMs(name: HookAgentName, moment: Moment, projects: readonly string[]): number[] {
  const { folder, files, events, timeoutUnitMs, defaultTimeoutMs } = HOOK_AGENTS[name];
  const event = events[moment];
  if (!event) return [];
  return [...projects.map((project) => path.join(project, folder)), userFolderOf(name)]
    .flatMap((parent) => files.map((file) => path.join(parent, file)))
    .flatMap((file) => ownHooksIn(readIfPossible(file), name, event))
    .map((hook) => Number(findNodeAtLocation(hook, ['timeout'])?.value) * timeoutUnitMs)
    .map((timeout) => (timeout > 0 ? timeout : defaultTimeoutMs));
}
