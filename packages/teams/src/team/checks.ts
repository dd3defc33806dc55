import { type Check, SetupError } from '@signoff/core';
import { lintCheck, securityCheck, testCheck, type TestCheckOptions } from '@signoff/checks';
import { type Workspace, type WriteScope, withinScope } from '@signoff/workspace';
import type { JobOptions } from './options.js';

/** Tests run the agent's code, so they are a way round its write scope unless they are held to it too. */
function heldToScope(workspace: Workspace, scope: WriteScope, check: Check): Check {
  return {
    ...check,
    async run(context) {
      // At the start only the user's own code runs, and it may do as it likes.
      if (!context.baseline) return check.run(context);
      const { result, takenBack } = await withinScope(workspace, scope, async () => check.run(context));
      if (takenBack.length === 0 || result.status === 'error') return result;
      const summary = `running them changed ${takenBack.slice(0, 10).join(', ')}, which was put back`;
      return { status: 'fail', summary, details: scope.rule };
    },
  };
}

/** The test check of a job that makes no sense without one. */
export function requiredTests(
  job: string,
  workspace: Workspace,
  { tests }: JobOptions,
  { scope, fallback }: { scope?: WriteScope } & Pick<TestCheckOptions, 'fallback'>,
): Check {
  if (tests === false)
    throw new SetupError(`${job} works from the tests, so it cannot go without them. Drop --no-tests.`);
  const check = testCheck(workspace, { ...tests, fallback });
  return scope ? heldToScope(workspace, scope, check) : check;
}

export function optionalTests(workspace: Workspace, { tests }: JobOptions): Check[] {
  return tests === false ? [] : [testCheck(workspace, tests)];
}

/** The checks that any job can turn on. */
export function extraChecks(workspace: Workspace, { lint, scan, security, checks = [] }: JobOptions): Check[] {
  return [
    ...(lint ? [lintCheck(workspace)] : []),
    ...(scan || security ? [securityCheck(workspace, { optional: !scan })] : []),
    ...checks,
  ];
}
