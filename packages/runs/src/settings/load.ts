import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { SetupError, messageOf } from '@signoff/core';
import { committedFile, forkPoint } from '@signoff/workspace';
import { userSettingsFile } from '../home.js';
import { checkSize, parseSettings } from './parse.js';
import { type Settings, mergeSettings, unsafeSettings } from './schema.js';
import { SETTINGS } from './table.js';

export const REPOSITORY_FILE = 'signoff.json';

async function readIfThere(file: string): Promise<Buffer | undefined> {
  const found = await stat(file).catch(() => undefined);
  if (!found) return undefined;
  checkSize(found.size, file);
  if (!found.isFile()) throw new SetupError(`${file} is not a file. Settings are one JSON file.`);
  return readFile(file).catch((error: unknown) => {
    throw new SetupError(`Cannot read ${file}: ${messageOf(error)}`);
  });
}

/** A repository may be a stranger's, so its file may set only what is declared safe. */
export async function repositorySettings(bytes: Buffer | undefined, file: string): Promise<Settings> {
  if (!bytes) return {};
  const settings = await parseSettings(bytes, file);
  const refused = unsafeSettings(settings).map((name) => {
    const { safe } = SETTINGS[name];
    return typeof safe === 'object' ? `"${name}" to ${safe.unsafe}` : `"${name}"`;
  });
  if (refused.length === 0) return settings;
  throw new SetupError(
    `${file}: a repository's own settings may not set ${refused.join(', ')}. Move that to ${userSettingsFile()}, or pass the file with --config if you trust it.`,
  );
}

export async function configSettings(config: string | undefined): Promise<Settings> {
  if (config === undefined) return {};
  const bytes = await readIfThere(config);
  if (!bytes) throw new SetupError(`There is no settings file ${config}. Check the path after --config.`);
  return parseSettings(bytes, config);
}

async function ownSettings(): Promise<Settings> {
  const bytes = await readIfThere(userSettingsFile());
  return bytes ? parseSettings(bytes, userSettingsFile()) : {};
}

/** The user's own file and the one given with --config: the two that may hold credentials. */
export async function trustedSettings(config?: string): Promise<Settings> {
  return mergeSettings(await ownSettings(), await configSettings(config));
}

export interface SettingsSources {
  repo: string;
  config?: string;
  flags?: Settings;
  /** For a job that judges a change: the repository's file is read from before it, so that it cannot set its own exam. */
  judging?: { base?: string; head?: string; warn?: (message: string) => void };
}

/** What the repository's own file adds. */
export async function repositoryLayer({ repo, config, judging }: SettingsSources): Promise<Settings> {
  const file = path.resolve(repo, REPOSITORY_FILE);
  if (config !== undefined && path.resolve(config) === file) return {};
  if (!judging) return repositorySettings(await readIfThere(file), file);
  const { base, head } = judging;
  const committed = (commit: string): Promise<Buffer | undefined> => committedFile(repo, commit, REPOSITORY_FILE);
  const after = await repositorySettings(await (head === undefined ? readIfThere(file) : committed(head)), file);
  const before = await repositorySettings(await committed(await forkPoint(repo, base, head)), file);
  if (!isDeepStrictEqual(before, after)) {
    judging.warn?.(
      `The change edits ${REPOSITORY_FILE}, so it is judged by the settings from before it. To use the new ones, pass --config ${REPOSITORY_FILE}.`,
    );
  }
  return before;
}

/** The user's own file, the repository's, the one given with --config, then flags. Later ones win. */
export async function layerSettings(
  repository: Settings,
  { config, flags = {} }: Pick<SettingsSources, 'config' | 'flags'>,
): Promise<Settings> {
  return mergeSettings(await ownSettings(), repository, await configSettings(config), flags);
}

export async function loadSettings(sources: SettingsSources): Promise<Settings> {
  return layerSettings(await repositoryLayer(sources), sources);
}
