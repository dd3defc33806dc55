import { type Ask, type Check, type Image, type ModelLike, SetupError, type Tool } from '@signoff/core';
import type { Budget, RunStore } from '@signoff/supervisor';
import type { TestCheckOptions } from '@signoff/checks';
import { type Role, chosenModel, isRole } from './roles.js';

export interface JobOptions {
  /** The model of every role that `models` does not name. */
  model?: ModelLike;
  models?: Partial<Record<Role, ModelLike>>;
  /** Another program is the coder, as for `ExternalAgent`. The coder then needs no model. */
  agent?: string;
  /** The longest silence from that program, in seconds. */
  agentTimeoutSeconds?: number;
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
  /** Adds the Tester, whose veto needs a failing test. `gen-tests` has none, as its source cannot be fixed. */
  tester?: boolean;
  /** More reviewers, by name. */
  reviewers?: Record<string, { instructions: string; model?: ModelLike }>;
  /** More tools. Reviewers get those that only read. */
  tools?: readonly Tool[];
  maxRounds?: number;
  maxSteps?: number;
  /** How many tokens a turn's steps may fill before the oldest are cleared. */
  historyTokens?: number;
  /** A read-only planner goes before the coder. Its plan needs the user's approval, unless this is `'approved'`. */
  plan?: boolean | 'approved';
  /** Shown to the agents with the task. */
  images?: readonly Image[];
  budget?: Budget;
  ask?: Ask;
  store?: RunStore;
  /** @internal Replaces `model` and `models`. It is called only for the roles that a job has, so others need no key. */
  makeModel?: (name: string) => ModelLike;
  /** @internal `makeModel` would only say how to set one up. */
  hasNoModel?: boolean;
}

/** `name` is a role or an extra reviewer. */
export function optionalModelFor(options: JobOptions, name: string): ModelLike | undefined {
  return options.hasNoModel ? undefined : (options.makeModel?.(name) ?? chosenModel(name, options));
}

export function modelFor(options: JobOptions, name: string): ModelLike {
  const model = options.makeModel?.(name) ?? chosenModel(name, options);
  if (model) return model;
  const role = isRole(name) ? name : 'reviewer';
  throw new SetupError(`The ${role} has no model. Pass { model }, or { models: { ${role} } }.`);
}
