// How settings become the options of the library.
import { type TestCheckOptions, commandCheck } from '@signoff/checks';
import type { JobOptions } from '@signoff/teams';
import type { Workspace, WorkspaceOptions } from '@signoff/workspace';
import { baselinesFolder } from '../home.js';
import { environmentWithKeys, hasNoModel, modelOf } from '../settings/models.js';
import type { Settings } from '../settings/schema.js';

export function workspaceOptions({
  sandbox,
  allowNetwork,
  allowInstall,
  passEnv,
  writable,
}: Settings): WorkspaceOptions {
  return { sandbox, allowNetwork, allowInstall, passEnv, writable };
}

/** False when the settings turn the tests off. */
export function testOptions(settings: Settings): TestCheckOptions | false {
  if (settings.test === false) return false;
  return {
    command: settings.test,
    timeoutSeconds: settings.testTimeout,
    report: settings.testReport,
    build: settings.build,
    allowFailing: settings.allowFailing,
    allowTestChanges: settings.allowTestChanges,
    allowSuspicious: settings.allowSuspicious,
    minCovered: settings.minCovered,
    mutate: settings.mutate,
    baselines: baselinesFolder(),
    // Without `mutate`, it is the mark of gen-tests alone.
    minKilled: settings.mutate ? settings.minKilled : undefined,
  };
}

/** A setting with the name and the type of a job's option, such as `maxRounds`, needs no line here. */
export function jobOptions(settings: Settings, workspace: Workspace): JobOptions {
  const { lint, security: scan, ...commands } = settings.checks ?? {};
  const { allowTestChanges } = settings;
  const env = environmentWithKeys(settings);
  return {
    ...settings,
    makeModel: (role) => modelOf(role, settings, env),
    hasNoModel: settings.agent !== undefined && hasNoModel(settings, env),
    agentTimeoutSeconds: settings.modelTimeout,
    tests: testOptions(settings),
    plan: settings.plan && (settings.yes ? 'approved' : true),
    lint,
    scan,
    checks: Object.entries(commands).map(([name, command]) =>
      commandCheck(workspace, name, command, { allowTestChanges }),
    ),
    budget: { tokens: settings.budgetTokens, usd: settings.budgetUsd },
  };
}
