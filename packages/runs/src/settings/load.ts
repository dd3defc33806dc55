import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { SetupError, messageOf } from '@signoff/core';
import { committedFile, forkPoint } from '@signoff/workspace';
import { userSettingsFile } from '../home.js';
import { LARGEST_SETTINGS, parseSettings } from './parse.js';
import { type Settings, mergeSettings } from './schema.js';

const REPOSITORY_FILE = 'signoff.json';
export const USERS_ONLY = [
  'baseUrl',
  'providers',
  'prices',
  'mcpServers',
  'passEnv',
  'allowNetwork',
  'allowInstall',
  'yes',
] as const;

async function readIfThere(file: string): Promise<Buffer | undefined> {
  const found = await stat(file).catch(() => undefined);
  if (!found) return undefined;
  if (found.size > LARGEST_SETTINGS)
    throw new SetupError(`${file} is larger than the 1 MB that settings may be. Is it the right file?`);
  if (!found.isFile()) throw new SetupError(`${file} is not a file. Settings are one JSON file.`);
  return readFile(file).catch((error: unknown) => {
    throw new SetupError(`Cannot read ${file}: ${messageOf(error)}`);
  });
}

/** A repository may be a stranger's: its file must not be able to send keys elsewhere or run code outside the sandbox. */
async function repositorySettings(bytes: Buffer | undefined, file: string): Promise<Settings> {
  if (!bytes) return {};
  const settings = await parseSettings(bytes, file);
  const { model, models, fallbacks, reviewers = {}, sandbox = 'required' } = settings;
  const ids = [
    model,
    ...Object.values({ ...models }),
    ...Object.values({ ...fallbacks }),
    ...Object.values(reviewers).map(({ model }) => model),
  ];
  const refused = [
    ...USERS_ONLY.filter((key) => settings[key]).map((key) => `"${key}"`),
    ...(sandbox === 'required' ? [] : [`"sandbox" to "${sandbox}"`]),
    ...(ids.some((id) => id?.startsWith('local:')) ? ['a "local:" model'] : []),
  ];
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
  judging?: { base?: string; warn?: (message: string) => void };
}

/** What the repository's own file adds. */
export async function repositoryLayer({ repo, config, judging }: SettingsSources): Promise<Settings> {
  const file = path.resolve(repo, REPOSITORY_FILE);
  let repository: Settings = {};
  if (config === undefined || path.resolve(config) !== file) {
    const onDisk = await readIfThere(file);
    repository = await repositorySettings(onDisk, file);
    if (judging) {
      const before = await repositorySettings(
        await committedFile(repo, await forkPoint(repo, judging.base), REPOSITORY_FILE),
        file,
      );
      if (JSON.stringify(before) !== JSON.stringify(repository)) {
        judging.warn?.(
          `The change edits ${REPOSITORY_FILE}, so it is judged by the settings from before it. To use the new ones, pass --config ${REPOSITORY_FILE}.`,
        );
      }
      repository = before;
    }
  }
  return repository;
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
