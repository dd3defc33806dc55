import path from 'node:path';
import { DECLARED_SETTINGS, type Flag, type Setting, type Settings, checkSettings, mergeSettings } from '@signoff/runs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import * as z from 'zod';

/** The flags that jobs share, as commander hands them over. Those of the settings are read by `settingsFromFlags`. */
export interface JobFlags {
  [flag: string]: unknown;
  repo?: string;
  config?: string;
  json?: boolean;
  events?: boolean;
  github?: boolean;
  logLevel?: string;
}

export function parseNumber(text: string): number {
  if (!/^\s*-?(\d[\d_]*\.?\d*|\.\d+)(e\d+)?\s*$/i.test(text))
    throw new InvalidArgumentError('Give a plain number, such as 10 or 0.5.');
  return Number(text.replaceAll('_', ''));
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A flag that takes a number, a list or one of a few words, where its schema says so. */
export function typedOption(usage: string, description: string, schema: z.ZodType): Option {
  const option = new Option(usage, description);
  if (schema instanceof z.ZodNumber) option.argParser(parseNumber);
  if (schema instanceof z.ZodArray) option.argParser(collect);
  if (schema instanceof z.ZodEnum) option.choices(schema.options.map(String));
  return option;
}

function optionOf(setting: Setting, flag: Flag): Option {
  const description = (flag.description ?? setting.description) + (flag.repeatable ? '; repeatable' : '');
  const option = typedOption(flag.usage, description, setting.schema).helpGroup(`${setting.group}:`);
  if (flag.repeatable) option.argParser(collect);
  if (flag.conflicts) option.conflicts(flag.conflicts);
  return option;
}

/** Adds the flags of all settings, or of one group. */
export function addSettingFlags(command: Command, group?: Setting['group']): Command {
  for (const [, setting] of DECLARED_SETTINGS) {
    if (group && setting.group !== group) continue;
    for (const flag of setting.flags ?? []) command.addOption(optionOf(setting, flag));
  }
  return command;
}

export function addJobFlags(command: Command): Command {
  const logLevel = new Option('--log-level <level>', 'write JSON logs to stderr in place of the progress');
  return addSettingFlags(command)
    .optionsGroup('Input and output:')
    .option('--config <file>', "settings, on top of the repository's signoff.json")
    .option('--json', 'print one result object on stdout')
    .addOption(new Option('--events', 'print events as JSON Lines on stdout').conflicts('json'))
    .addOption(logLevel.choices(['debug', 'info', 'warn']));
}

/** The settings that flags give, and only those: a flag's absence must not override a file. */
export async function settingsFromFlags(flags: JobFlags): Promise<Settings> {
  const layers: Record<string, unknown>[] = [];
  for (const [name, setting] of DECLARED_SETTINGS) {
    for (const { usage, gives } of setting.flags ?? []) {
      const option = new Option(usage);
      const value = flags[option.attributeName()];
      // Commander gives true for a --no-... flag that was left out.
      if (value === undefined || (option.negate && value === true)) continue;
      layers.push(gives ? gives([value].flat().map(String)) : { [name]: value });
    }
  }
  const asFlag = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  return checkSettings(mergeSettings(...layers), '', asFlag);
}

export function configOf({ config }: JobFlags): string | undefined {
  return config === undefined ? undefined : path.resolve(config);
}
