import { SetupError } from '@signoff/core';
import { lintCheck, securityCheck } from '@signoff/checks';
import { BUILD_LANGUAGES, FIRST_TESTS } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { requiredTests } from '../team/checks.js';
import { type Job, makeJob } from '../team/job.js';
import { type JobOptions, optionalModelFor } from '../team/options.js';
import { coderOf, reviewersOf } from '../team/roster.js';
import { ATTACH, BRANCH, type JobDefinition } from './definition.js';

export interface BuildOptions extends JobOptions {
  language: (typeof BUILD_LANGUAGES)[number];
  /** The score that a sign-off needs. Default: 0.85. */
  threshold?: number;
}

/** Writes new code and its tests, and scores them by the tests, a linter, a security scan and the reviewer. */
export function buildJob(workspace: Workspace, requirement: string, options: BuildOptions): Job {
  const { language, threshold = 0.85 } = options;
  const firstTests = FIRST_TESTS.find((tests) => tests.language === language);
  if (!firstTests || !BUILD_LANGUAGES.includes(language))
    throw new SetupError(`build needs a language. Pass --language ${BUILD_LANGUAGES.join(' or --language ')}.`);
  if (!(threshold >= 0 && threshold <= 1))
    throw new SetupError(`The threshold is ${threshold}. Use a number from 0 to 1.`);
  const coding = `Write an implementation of the task and its tests, in ${firstTests.advice}. The code is also linted and scanned for security faults.`;
  const reviewing = `Always give a score. It counts towards a pass mark of ${threshold}: if you score below that, say what would raise it.`;
  // Another agent can work with no model at all. The scan is then the only judge of security.
  const security =
    options.agent === undefined || options.security || optionalModelFor(options, 'security') !== undefined;
  return makeJob(workspace, options, {
    task: requirement,
    agents: {
      coder: coderOf(workspace, options, { brief: coding, temperature: 0.1 }),
      ...reviewersOf(workspace, { ...options, security }, { brief: reviewing, temperature: 0.3, afterSecurity: true }),
    },
    checks: [
      requiredTests('build', workspace, options, { fallback: language }),
      lintCheck(workspace, { language }),
      securityCheck(workspace, { language }),
      ...(options.checks ?? []),
    ],
    policy: { kind: 'build', threshold, securityAlways: options.security === true },
    maxRounds: 12,
  });
}

export const build: JobDefinition = {
  description: 'write new code and its tests, and score them',
  inputs: {
    task: { usage: '[requirement]', description: 'what to write', required: true },
    language: { usage: '--language <language>', description: 'what to write it in', required: true },
    branch: BRANCH,
    attach: ATTACH,
  },
  create: (workspace, options) => buildJob(workspace, options.task!, { ...options, language: options.language! }),
};
