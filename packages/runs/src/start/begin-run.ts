import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type Ask, type Revision, SetupError, messageOf } from '@signoff/core';
import { isInside } from '@signoff/core/system';
import { type Run, type RunOptions, type Team, resumeRun, startRun } from '@signoff/supervisor';
import { JOBS, inputsOf, policyOf } from '@signoff/teams';
import type { Policy } from '@signoff/teams/rules';
import { type McpConnection, connectMcp } from '@signoff/tools';
import { type Workspace, lockFolder, openWorkspace, releaseWorkspace } from '@signoff/workspace';
import { existingFolder } from '../folder.js';
import { runFolder, runsFolder, signoffHome, snapshotsFolder } from '../home.js';
import { checkRoles } from '../settings/models.js';
import type { Settings } from '../settings/schema.js';
import { fileStore } from '../store/file-store.js';
import { readIsolation } from '../store/isolation.js';
import { type JobSpec, storable } from '../store/spec.js';
import { readAttachment } from './attachments.js';
import { commitSignOff, copyFolder, decideIsolation, dropCopy, openCopy } from './isolate.js';
import { jobOptions, workspaceOptions } from './options.js';

export interface BeginOptions extends RunOptions {
  runId: string;
  /** Goes on with the stored run of that id, with this guidance for the coder if there is any. */
  resume?: { message?: string; approvePlan?: boolean };
  ask?: Ask;
  /** The revision that changes are measured from, in place of the job's own. */
  base?: Revision;
  /** The last step before the run begins. Returns the team to run. */
  prepare?: (team: Team, workspace: Workspace) => Promise<Team>;
}

/** A run with its first entry stored, ready for the team loop: in this process, or through a workflow. */
export interface BegunRun {
  run: Run;
  policy: Policy;
  /** Call when the run has ended. It commits a sign-off to the run's branch, if it has one. */
  deliver: () => Promise<void>;
  /** Lets go of the folder and the MCP servers. */
  close: () => Promise<void>;
}

type Closer = () => Promise<void>;

async function makeRunFolder(runId: string, repo: string): Promise<void> {
  if (isInside(repo, signoffHome())) {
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

async function connectServers(
  { mcpServers = {} }: Settings,
  closers: Closer[],
  signal?: AbortSignal,
): Promise<McpConnection[]> {
  const connections: McpConnection[] = [];
  for (const [name, server] of Object.entries(mcpServers)) {
    const connection = await connectMcp({ name, ...server }, { signal });
    closers.push(() => connection.close());
    connections.push(connection);
  }
  return connections;
}

async function begin(spec: JobSpec, options: BeginOptions, closers: Closer[]): Promise<Omit<BegunRun, 'close'>> {
  const { runId, resume, ask, prepare, base, ...runOptions } = options;
  const { settings } = spec;
  const definition = JOBS[spec.kind];
  const repo = await existingFolder(spec.repo);
  await makeRunFolder(runId, repo);
  const warn = (message: string): void => options.onEvent?.({ type: 'warning', message });
  const isolated = await decideIsolation(spec, runId, resume !== undefined, warn);
  closers.push(await lockFolder(isolated || definition.onlyAnswers ? copyFolder(runId) : repo, runId));
  if (isolated) closers.push(() => dropCopy(spec, runId));
  const workspace = isolated
    ? await openCopy(spec, runId, resume !== undefined, warn)
    : await openWorkspace(repo, { ...workspaceOptions(settings), snapshots: snapshotsFolder(runId) });
  closers.push(() => releaseWorkspace(workspace));

  if (!definition.modelFree) checkRoles(settings);
  const servers = definition.modelFree ? [] : await connectServers(settings, closers, options.signal);
  const job = definition.create(workspace, {
    ...jobOptions(settings, workspace),
    ...inputsOf(spec),
    base: readIsolation(runId)?.base ?? spec.base,
    // The same file, also in a private copy.
    file: spec.file && isInside(repo, spec.file) ? path.relative(repo, spec.file) : spec.file,
    tools: servers.flatMap((server) => server.tools),
    // A resumed run has its images in the journal.
    images: resume ? [] : await Promise.all((spec.attach ?? []).map(readAttachment)),
    store: fileStore(runsFolder()),
    ask: settings.yes ? undefined : ask,
  });
  if (settings.yes) runOptions.answer = undefined;
  for (const message of workspace.warnings) warn(message);

  const warnings = [...job.team.team.warnings, ...servers.flatMap((server) => server.warnings)];
  if (definition.onlyAnswers && settings.agent !== undefined) {
    warnings.push("Another agent cannot be kept read-only, so the coder's model answers.");
  }
  const created = { ...job.team.team, warnings };
  const team = prepare ? await prepare(created, workspace) : created;
  const meta = storable(spec);
  async function start(): Promise<Run> {
    const opening = await job.opening(base);
    return startRun(team, opening.input, { ...runOptions, runId, base: opening.base, meta });
  }
  const run = resume ? await resumeRun(team, runId, { ...runOptions, ...resume, meta }) : await start();
  closers.push(() => run.release());
  return { run, policy: policyOf(job.plan), deliver: () => commitSignOff(spec, run.journal, workspace, warn) };
}

/** The one way to start or resume a job: the command, batches and Temporal workers all come through here. */
export async function beginRun(spec: JobSpec, options: BeginOptions): Promise<BegunRun> {
  const closers: Closer[] = [];
  const close = async (): Promise<void> => {
    // In reverse, so that the lock goes last.
    for (const closer of closers.toReversed()) await closer().catch(() => {});
  };
  try {
    return { ...(await begin(spec, options, closers)), close };
  } catch (error) {
    await close();
    throw error;
  }
}
