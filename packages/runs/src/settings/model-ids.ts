import { SetupError, effortSchema } from '@signoff/core';
import type { PartlySafe } from './setting.js';

/** Splits the values of a flag into `ROLE=ID` pairs and plain ids. The last plain one is for all roles. */
function splitByRole(values: readonly string[]): { forAll?: string; byRole?: Record<string, string> } {
  let forAll: string | undefined;
  let byRole: Record<string, string> | undefined;
  for (const value of values) {
    const [, role, id = ''] = /^([\w-]+)=(.*)$/s.exec(value) ?? [];
    if (role === undefined) forAll = value;
    else byRole = { ...byRole, [role]: id };
  }
  return { forAll, byRole };
}

export function fromModelFlags(values: string[]): Record<string, unknown> {
  const { forAll, byRole } = splitByRole(values);
  return { model: forAll, models: byRole };
}

export function fromFallbackFlags(values: string[]): Record<string, unknown> {
  const { forAll, byRole } = splitByRole(values);
  if (forAll) throw new SetupError(`--fallback needs a role, such as --fallback coder=${forAll}`);
  return { fallbacks: byRole };
}

export function fromEffortFlags(values: string[]): Record<string, unknown> {
  const { forAll, byRole } = splitByRole(values);
  const wrong = [forAll, ...Object.values({ ...byRole })].find(
    (level) => !effortSchema.optional().safeParse(level).success,
  );
  if (wrong !== undefined) {
    throw new SetupError(`--effort cannot be "${wrong}". Give one of ${effortSchema.options.join(', ')}.`);
  }
  return { effort: forAll, efforts: byRole };
}

// A local model is downloaded, and run by a program outside the sandbox.
const isLocal = (id: string | undefined): boolean => id?.startsWith('local:') ?? false;
const unsafe = 'a "local:" model';

export const unlessLocal: PartlySafe<string> = { unsafe, safePart: (id) => (isLocal(id) ? undefined : id) };

export const rolesUnlessLocal: PartlySafe<Record<string, string>> = {
  unsafe,
  safePart: (ids) => Object.fromEntries(Object.entries(ids).filter(([, id]) => !isLocal(id))),
};

/** The reviewer stays, with its veto. Only its model goes. */
export const reviewersUnlessLocal: PartlySafe<Record<string, { instructions: string; model?: string }>> = {
  unsafe,
  safePart(reviewers) {
    const safe = { ...reviewers };
    for (const [name, { instructions, model }] of Object.entries(reviewers)) {
      if (isLocal(model)) safe[name] = { instructions };
    }
    return safe;
  },
};
