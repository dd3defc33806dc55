import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Setting } from './setting.js';
import { SETTINGS } from './table.js';

export type SettingName = keyof typeof SETTINGS;

export const DECLARED_SETTINGS = Object.entries(SETTINGS) as [SettingName, Setting][];

function documentation({ description, safe }: Setting): string {
  const sentence = `${description.charAt(0).toUpperCase()}${description.slice(1)}.`;
  if (safe === true) return sentence;
  return `${sentence} A repository's own file may not set it${safe ? ` to ${safe.unsafe}` : ''}.`;
}

const shape = Object.fromEntries(
  DECLARED_SETTINGS.map(([name, setting]) => [name, setting.schema.describe(documentation(setting))]),
) as { [Name in SettingName]: (typeof SETTINGS)[Name]['schema'] };

export const settingsSchema = z.strictObject({ $schema: z.string(), ...shape }).partial();

export type Settings = z.output<typeof settingsSchema>;

/** Later layers win. A later model for all roles also replaces earlier ones for single roles. */
export function mergeSettings(...layers: Settings[]): Settings {
  const merged: Record<string, unknown> = {};
  for (const layer of layers) {
    if (layer.model) delete merged.models;
    for (const [name, { mergesByName }] of DECLARED_SETTINGS) {
      const value = layer[name];
      if (value === undefined) continue;
      merged[name] = mergesByName ? Object.assign({}, merged[name], value) : value;
    }
  }
  return merged;
}

/** The settings among a value's keys: all of them, or those whose declaration passes a test. */
export function pickSettings(settings: Settings, wanted: (setting: Setting) => unknown = () => true): Settings {
  const picked = DECLARED_SETTINGS.filter(([name, setting]) => settings[name] !== undefined && wanted(setting));
  return Object.fromEntries(picked.map(([name]) => [name, settings[name]]));
}

/** What is left of the settings from a source that is not trusted: only what is declared safe. */
export function safeSettings(settings: Settings): Settings {
  const kept: Record<string, unknown> = {};
  for (const [name, { safe }] of DECLARED_SETTINGS) {
    if (!safe || settings[name] === undefined) continue;
    const value = safe === true ? settings[name] : safe.safePart(settings[name]);
    if (value !== undefined) kept[name] = value;
  }
  return kept;
}

/** The settings that `safeSettings` would drop or cut down. */
export function unsafeSettings(settings: Settings): SettingName[] {
  const safe = safeSettings(settings);
  return DECLARED_SETTINGS.map(([name]) => name).filter((name) => !isDeepStrictEqual(safe[name], settings[name]));
}
