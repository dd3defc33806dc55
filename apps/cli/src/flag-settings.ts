import path from 'node:path';
import { SetupError } from '@signoff/core';
import { checkSettings, settingsSchema, type Settings } from '@signoff/runs';
import type { JobFlags } from './flags.js';

const asFlag = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Splits `ROLE=ID` values from plain ids. The last plain one is for all roles. */
function byRole(values: readonly string[] = []): { all?: string; roles?: Record<string, string> } {
  const pairs = values.flatMap((value) => {
    const [, role, id] = /^([\w-]+)=(.*)$/.exec(value) ?? [];
    return role === undefined || id === undefined ? [] : [[role, id] as const];
  });
  return {
    all: values.findLast((value) => !/^[\w-]+=/.test(value)),
    roles: pairs.length > 0 ? Object.fromEntries(pairs) : undefined,
  };
}

/** The settings that flags give, and only those: a flag's absence must not override a file. */
export async function settingsFromFlags(flags: JobFlags): Promise<Settings> {
  const models = byRole(flags.model);
  const fallbacks = byRole(flags.fallback);
  if (fallbacks.all) throw new SetupError(`--fallback needs a role, such as --fallback coder=${fallbacks.all}`);
  const checks = { ...(flags.lint ? { lint: true } : {}), ...(flags.scan ? { security: true } : {}) };
  const given = {
    ...Object.fromEntries(Object.keys(settingsSchema.shape).map((key) => [key, flags[key]])),
    model: models.all,
    models: models.roles,
    fallbacks: fallbacks.roles,
    test: flags.tests === false ? false : flags.test,
    review: flags.review === false ? false : undefined,
    checks: flags.lint || flags.scan ? checks : undefined,
  };
  return checkSettings(
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    '',
    asFlag,
  );
}

export const configOf = ({ config }: JobFlags): string | undefined =>
  config === undefined ? undefined : path.resolve(config);
