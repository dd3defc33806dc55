import { messageOf } from '@signoff/core';
import { loadSettings, workspaceOptions, type SettingsSources } from '@signoff/runs';
import { openWorkspace } from '@signoff/workspace';
import type { Diagnosis } from './diagnosis.js';
import { agent, git, node, runData } from './machine.js';
import { models } from './models.js';
import { linters, mcpServers, sandbox, tests } from './project.js';

const failure =
  (name: string) =>
  (error: unknown): Diagnosis => ({ name, status: 'fail', message: messageOf(error) });

/** Everything that a run needs, as it is found. One gap hides as few of the others as it can. */
export async function* examine(sources: SettingsSources, signal: AbortSignal): AsyncGenerator<Diagnosis> {
  const { repo, flags = {} } = sources;
  const foundGit = await git();
  yield* [node(), foundGit, runData(repo)];

  let settings = flags;
  try {
    settings = await loadSettings(sources);
  } catch (error) {
    yield failure('settings')(error);
  }
  if (settings.agent !== undefined) yield agent(settings.agent);
  const remote = Promise.all([models(settings, signal).catch(failure('model')), mcpServers(settings, signal)]);

  if (foundGit.status === 'ok') {
    // Opened with `auto`, so that the tests and linters are still looked at where a required sandbox is missing.
    const mode = settings.sandbox === 'off' ? 'off' : 'auto';
    const workspace = await openWorkspace(repo, { ...workspaceOptions(settings), sandbox: mode }).catch(
      failure('folder'),
    );
    if ('status' in workspace) yield workspace;
    else {
      yield sandbox(workspace, settings);
      yield await tests(workspace, settings, signal).catch(failure('tests'));
      yield* [await linters(workspace, settings).catch(failure('linters'))].flat();
    }
  }
  yield* (await remote).flat();
}
