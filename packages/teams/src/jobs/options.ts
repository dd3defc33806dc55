import { type Ask, type Check, type ModelLike, SetupError, type Tool } from '@signoff/core';
import type { Budget, RunStore } from '@signoff/supervisor';
import type { TestCheckOptions } from '@signoff/checks';

export const ROLES = ['supervisor', 'coder', 'reviewer', 'security'] as const;
export type Role = (typeof ROLES)[number];

export interface JobOptions {
  /** The model of every role that `models` does not name. */
  model?: ModelLike;
  models?: Partial<Record<Role, ModelLike>>;
  /** How the tests are run and judged, or false to go without. */
  tests?: Omit<TestCheckOptions, 'fallback'> | false;
  /** Turns the lint check on. */
  lint?: boolean;
  /** Turns the security scan on. */
  scan?: boolean;
  /** More checks, run after those. */
  checks?: readonly Check[];
  /** False drops the reviewer. */
  review?: boolean;
  /** Adds the Security Agent, with the scanner's findings where there is a scanner. */
  security?: boolean;
  /** More reviewers, by name. */
  reviewers?: Record<string, { instructions: string; model?: ModelLike }>;
  /** More tools. Reviewers get those that only read. */
  tools?: readonly Tool[];
  maxRounds?: number;
  maxSteps?: number;
  budget?: Budget;
  ask?: Ask;
  store?: RunStore;
}

export function modelFor({ model, models = {} }: JobOptions, role: Role): ModelLike {
  const found = models[role] ?? model ?? (role === 'security' ? models.reviewer : undefined);
  if (!found) throw new SetupError(`The ${role} has no model. Pass { model }, or { models: { ${role} } }.`);
  return found;
}
