import { commandCheck } from '@signoff/checks';
import {
  ROLES,
  buildJob,
  codingJob,
  fixJob,
  genTestsJob,
  reviewJob,
  type Job,
  type JobOptions,
  verifyJob,
} from '@signoff/teams';
import type { Workspace } from '@signoff/workspace';
import { type Environment, checkRoles, modelOf } from '../settings/models.js';
import type { JobSpec } from '../store/spec.js';

function modelOptions({ kind, settings }: JobSpec, env: Environment): Pick<JobOptions, 'models' | 'reviewers'> {
  if (kind === 'verify') return {};
  checkRoles(settings);
  // Made when a job asks, so that a role which it does not have needs no key.
  const getters = ROLES.map((role) => [role, { get: () => modelOf(role, settings, env) }] as const);
  const reviewers = Object.entries(settings.reviewers ?? {}).map(
    ([name, { instructions }]) => [name, { instructions, model: modelOf(name, settings, env) }] as const,
  );
  return { models: Object.defineProperties({}, Object.fromEntries(getters)), reviewers: Object.fromEntries(reviewers) };
}

function optionsOf(spec: JobSpec, workspace: Workspace, env: Environment): JobOptions {
  const { test, testTimeout, testReport, build, allowFailing, allowTestChanges, checks } = spec.settings;
  const { review, security, maxRounds, maxSteps, budgetTokens, budgetUsd } = spec.settings;
  const { lint, security: scan, ...commands } = checks ?? {};
  return {
    ...modelOptions(spec, env),
    tests: test !== false && {
      command: test,
      timeoutSeconds: testTimeout,
      report: testReport,
      build,
      allowFailing,
      allowTestChanges,
    },
    checks: Object.entries(commands).map(([name, command]) => commandCheck(workspace, name, command)),
    budget: { tokens: budgetTokens, usd: budgetUsd },
    lint,
    scan,
    review,
    security,
    maxRounds,
    maxSteps,
  };
}

export function jobFromSpec(spec: JobSpec, workspace: Workspace, env: Environment, more: JobOptions): Job {
  const { task = '', file = '', language, base, settings } = spec;
  const options = { ...optionsOf(spec, workspace, env), ...more };
  switch (spec.kind) {
    case 'run':
      return codingJob(workspace, task, options);
    case 'fix':
      return fixJob(workspace, options);
    case 'gen-tests':
      return genTestsJob(workspace, file, { ...options, minKilled: settings.minKilled });
    case 'build':
      return buildJob(workspace, task, { ...options, language: language!, threshold: settings.threshold });
    case 'verify':
      return verifyJob(workspace, { ...options, base });
    case 'review':
      return reviewJob(workspace, { ...options, base });
  }
}
