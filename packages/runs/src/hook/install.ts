// Edits an agent's settings as text, so that the user's comments, order and layout stay.
import fs from 'node:fs';
import path from 'node:path';
import { SetupError, isRecord, messageOf } from '@signoff/core';
import { BYTE_ORDER_MARK, decodeText, lstat, makeParentFolders, realPath, replaceFile } from '@signoff/core/system';
import { type JSONPath, applyEdits, findNodeAtLocation, getNodePath, modify, parse } from 'jsonc-parser';
import { checkSize, parseJsonObject } from '../settings/parse.js';
import { ownHooksIn, projectAround, userFolderOf } from './agent-settings.js';
import { HOOK_AGENTS, type HookAgentName } from './agents.js';

const TIMEOUT_MS = 600_000;

/** The file to install in: the user's own, or that of the project around `folder`. */
export function hookSettingsFile(name: HookAgentName, folder: string | undefined): string {
  const agent = HOOK_AGENTS[name];
  if (folder === undefined) return path.join(userFolderOf(name), agent.files[0]);
  const project = projectAround(folder, name);
  if (project) return path.join(project.root, agent.folder, agent.files[0]);
  throw new SetupError(`${folder} is not in a git repository, which the hook needs. Run git init, or pass --user.`);
}

/** Sets a value, or removes it if it is undefined. The index -1 adds to the end of a list. */
function edit(text: string, location: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
  return applyEdits(text, modify(text, location, value, { formattingOptions }));
}

function valueAt(text: string, location: JSONPath): unknown {
  return location.reduce((value: unknown, key) => (value as Record<string, unknown>)?.[key], parse(text));
}

async function readSettings(name: HookAgentName, file: string): Promise<string> {
  if (!fs.existsSync(file)) return '';
  checkSize(fs.statSync(file).size, file);
  const bytes = fs.readFileSync(file);
  const { hooks = {} } = await parseJsonObject(bytes, file);
  const events = Object.values(HOOK_AGENTS[name].events);
  if (!isRecord(hooks) || events.some((event) => event in hooks && !Array.isArray(hooks[event])))
    throw new SetupError(`${file}: "hooks" must be an object with a list for each event. Fix that, and try again.`);
  return decodeText(bytes);
}

/** Keeps the file's permissions and byte order mark, and a link to it. */
function writeSettings(file: string, text: string): void {
  const target = realPath(file) ?? file;
  const mode = lstat(target)?.mode;
  const hadMark = mode !== undefined && fs.readFileSync(target, 'utf8').startsWith(BYTE_ORDER_MARK);
  makeParentFolders(target);
  replaceFile(target, (temporary) => fs.writeFileSync(temporary, hadMark ? BYTE_ORDER_MARK + text : text, { mode }));
}

function removeSettings(file: string): void {
  fs.rmSync(file);
  if (fs.readdirSync(path.dirname(file)).length === 0) fs.rmSync(path.dirname(file), { recursive: true });
}

/** Returns whether the file changed. `change` gives undefined for a file that can go. */
async function changeSettings(
  name: HookAgentName,
  file: string,
  change: (text: string) => string | undefined,
): Promise<boolean> {
  try {
    const before = await readSettings(name, file);
    const after = change(before);
    if (after === undefined) removeSettings(file);
    else if (after !== before) writeSettings(file, after);
    return after !== before;
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot change ${file}: ${messageOf(error)}`);
  }
}

/** Adds `program hook NAME` to each event that lacks it. Returns whether there was one. */
export function installHook(name: HookAgentName, file: string, program: string): Promise<boolean> {
  const agent = HOOK_AGENTS[name];
  const command = `${program} hook ${name}`;
  return changeSettings(name, file, (before) => {
    let text = before.trim() ? before : '{}\n';
    for (const [key, value] of Object.entries(agent.header ?? {})) {
      if (valueAt(text, [key]) === undefined) text = edit(text, [key], value);
    }
    for (const event of Object.values(agent.events)) {
      const [installed] = ownHooksIn(text, name, event);
      if (!installed) text = edit(text, ['hooks', event, -1], agent.entry(command, TIMEOUT_MS / agent.timeoutUnitMs));
      // A path goes out of date when Node or Signoff moves. Any other command may be the user's own choice.
      else if (/^'?\//.test(String(findNodeAtLocation(installed, ['command'])?.value)))
        text = edit(text, [...getNodePath(installed), 'command'], command);
    }
    return text;
  });
}

/** Removes a hook, with the group, the list and the table around it if it was all that they held. */
function withoutHook(text: string, hook: JSONPath): string {
  const holdsOnlyThis = (container: JSONPath): boolean => Object.keys(valueAt(text, container) as object).length === 1;
  const isGrouped = hook.at(-2) === 'hooks';
  let location = isGrouped && holdsOnlyThis(hook.slice(0, -1)) ? hook.slice(0, -2) : hook;
  while (location.length > 1 && holdsOnlyThis(location.slice(0, -1))) location = location.slice(0, -1);
  return edit(text, location, undefined);
}

/** Returns whether there was a hook to take out. A file that held nothing else is deleted. */
export function uninstallHook(name: HookAgentName, file: string): Promise<boolean> {
  const { events, header = {} } = HOOK_AGENTS[name];
  return changeSettings(name, file, (before) => {
    const nextHook = (text: string): JSONPath | undefined =>
      Object.values(events)
        .flatMap((event) => ownHooksIn(text, name, event))
        .map(getNodePath)[0];
    let text = before;
    for (let hook = nextHook(text); hook; hook = nextHook(text)) text = withoutHook(text, hook);
    const isBare = text.replace(/\s/g, '') === JSON.stringify(header);
    return text !== before && isBare && lstat(file)?.isFile() ? undefined : text;
  });
}
