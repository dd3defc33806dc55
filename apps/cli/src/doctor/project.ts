import { messageOf, plural } from '@signoff/core';
import { neededScanners, openSuite, testCheck } from '@signoff/checks';
import { type Settings, testOptions } from '@signoff/runs';
import { connectMcp } from '@signoff/tools';
import type { Workspace } from '@signoff/workspace';
import type { Diagnosis } from './diagnosis.js';

/** Long enough to see that the tests start. How a slow suite ends is a run's business. */
const TEST_SECONDS = 20;

export function sandbox({ sandbox, warnings }: Workspace, { sandbox: mode }: Settings): Diagnosis {
  const name = 'sandbox';
  if (sandbox !== 'none') return { name, status: 'ok', message: sandbox };
  const why = mode === 'off' ? 'Turned off. --sandbox auto turns it on.' : warnings.join(' ');
  if (mode === 'required') return { name, status: 'fail', message: `One is required, and there is none. ${why}` };
  return { name, status: 'warn', message: `${why} Without one, an agent's command needs your yes, or --yes.` };
}

/** Starts the tests as a run would, but in a throwaway copy. */
export async function tests(workspace: Workspace, settings: Settings, signal: AbortSignal): Promise<Diagnosis> {
  const { testTimeout = Infinity } = settings;
  const given = testOptions(settings);
  const name = 'tests';
  if (!given)
    return { name, status: 'warn', message: 'Turned off, so no test stands behind a sign-off. Pass --test "CMD".' };
  // A diagnosis neither relies on a remembered run nor leaves one.
  const options = { ...given, baselines: undefined, timeoutSeconds: Math.min(testTimeout, TEST_SECONDS) };
  const revision = await workspace.snapshot();
  const { command, description } = await openSuite(workspace, options, revision);
  const startedAt = Date.now();
  const context = { revision, base: revision, current: false, summary: '', signal, emit: () => {} };
  const { status, summary, notes = [] } = await testCheck(workspace, options).run(context);
  if (status === 'error') return { name, status: 'fail', message: summary };
  if (status === 'fail' && testTimeout > TEST_SECONDS && Date.now() - startedAt >= TEST_SECONDS * 1000)
    return { name, status: 'ok', message: `\`${command}\` starts. It was stopped after ${TEST_SECONDS} seconds.` };
  const advice = notes.filter((note) => note !== description);
  const remedy = status === 'fail' && advice.length === 0 ? ['A sign-off needs tests that pass.'] : advice;
  const message = [`\`${command}\`: ${summary.replace(/\.$/, '')}.`, ...remedy].join(' ');
  return { name, status: status === 'pass' ? 'ok' : 'warn', message };
}

export async function linters(workspace: Workspace, { checks = {} }: Settings): Promise<Diagnosis[]> {
  const tools = await neededScanners(workspace);
  if (tools.length === 0) return [{ name: 'linters', status: 'ok', message: 'None is needed for the files here.' }];
  return tools.map(({ name, check, found, install }) => {
    if (found) return { name, status: 'ok', message: 'installed' };
    const [needed, flag] = check === 'security' ? [checks.security, '--scan'] : [checks.lint, '--lint'];
    const message = `Not found; ${needed ? `${flag} needs` : `only build and ${flag} need`} it. Install it: ${install}`;
    return { name, status: needed ? 'fail' : 'warn', message };
  });
}

export function mcpServers({ mcpServers = {} }: Settings, signal: AbortSignal): Promise<Diagnosis[]> {
  const each = Object.entries(mcpServers).map(async ([name, server]): Promise<Diagnosis> => {
    try {
      const connection = await connectMcp({ name, ...server }, { signal });
      await connection.close();
      return { name: 'mcp', status: 'ok', message: `${name} offers ${plural(connection.tools.length, 'tool')}.` };
    } catch (error) {
      return { name: 'mcp', status: 'fail', message: messageOf(error) };
    }
  });
  return Promise.all(each);
}
