import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type Ask, SetupError, type Tool, messageOf } from '@signoff/core';
import type { Job } from '@signoff/teams';
import { connectMcp } from '@signoff/tools';
import { openWorkspace, type Workspace } from '@signoff/workspace';
import { environmentWithKeys } from '../settings/models.js';
import type { Settings } from '../settings/schema.js';
import { existingFolder } from '../folder.js';
import { fileStore } from '../store/file-store.js';
import { runFolder, runsFolder, signoffHome, snapshotsFolder } from '../home.js';
import { jobFromSpec } from './job-from-spec.js';
import { lockFolder } from '../store/lock.js';
import type { JobSpec } from '../store/spec.js';

export interface OpenJob {
  job: Job;
  workspace: Workspace;
  close(): Promise<void>;
}

async function makeRunFolder(runId: string, repo: string): Promise<void> {
  if (!path.relative(repo, signoffHome()).startsWith('..')) {
    throw new SetupError(
      `Run data would be kept in ${signoffHome()}, inside the folder to work in. Choose a project's folder with --repo, or set SIGNOFF_HOME to a place outside it.`,
    );
  }
  await mkdir(runFolder(runId), { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new SetupError(
      `Cannot keep run data in ${signoffHome()}: ${messageOf(error)}. Set SIGNOFF_HOME to a folder that you can write.`,
    );
  });
}

async function mcpTools(
  { mcpServers = {} }: Settings,
  closers: OpenJob['close'][],
  signal?: AbortSignal,
): Promise<Tool[]> {
  const tools: Tool[] = [];
  for (const [name, server] of Object.entries(mcpServers)) {
    const connection = await connectMcp({ name, ...server }, { signal });
    closers.push(() => connection.close());
    tools.push(...connection.tools);
  }
  return tools;
}

/** Locks the folder and sets a job up on the stored run `runId`, new or old. Call `close` when done. */
export async function openJob(
  spec: JobSpec,
  runId: string,
  { ask, signal }: { ask?: Ask; signal?: AbortSignal } = {},
): Promise<OpenJob> {
  const { settings } = spec;
  const repo = await existingFolder(spec.repo);
  await makeRunFolder(runId, repo);
  const closers = [await lockFolder(repo, runId)];
  const close = async (): Promise<void> => {
    await Promise.allSettled(closers.map((closer) => closer()));
  };
  try {
    const { sandbox, allowNetwork, allowInstall, passEnv } = settings;
    const workspace = await openWorkspace(repo, {
      sandbox,
      allowNetwork,
      allowInstall,
      passEnv,
      snapshots: snapshotsFolder(runId),
    });
    const tools = spec.kind === 'verify' ? [] : await mcpTools(settings, closers, signal);
    const more = { tools, store: fileStore(runsFolder()), ask: settings.yes ? undefined : ask };
    return { job: jobFromSpec(spec, workspace, environmentWithKeys(settings), more), workspace, close };
  } catch (error) {
    await close();
    throw error;
  }
}
