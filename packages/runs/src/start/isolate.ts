// A run that works in a private copy of its folder, and may end in a commit on a new branch.
import path from 'node:path';
import { SetupError, listInline, messageOf } from '@signoff/core';
import { type Journal, currentRevision, endOf, startOf } from '@signoff/supervisor';
import { JOBS } from '@signoff/teams';
import {
  type PrivateCopy,
  type Workspace,
  checkBranchIsAt,
  checkNewBranch,
  commitOf,
  commitToBranch,
  copyWorkspace,
  findPrivateCopy,
  forkPoint,
  hasUncommittedWork,
  openWorkspace,
  removePrivateCopy,
  withScratch,
} from '@signoff/workspace';
import { runFolder, runsFolder, snapshotsFolder } from '../home.js';
import { fileStore } from '../store/file-store.js';
import { type Isolation, readIsolation, updateIsolation } from '../store/isolation.js';
import type { JobSpec } from '../store/spec.js';
import { commitMessage } from './commit-message.js';
import { workspaceOptions } from './options.js';

type Warn = (message: string) => void;

export const copyFolder = (runId: string): string => path.join(runFolder(runId), 'copy');

async function planBranch(repo: string, name: string, warn: Warn): Promise<Isolation> {
  const from = await forkPoint(repo);
  await checkNewBranch(repo, name);
  if (await hasUncommittedWork(repo))
    warn(`The branch ${name} starts from HEAD, so your uncommitted work is left out.`);
  return { from, branch: { name } };
}

/** Both commits are settled in the user's folder, since HEAD means something else in the copy. */
async function planHead({ repo, base, head = 'HEAD' }: JobSpec): Promise<Isolation> {
  return { from: await commitOf(repo, head), base: await forkPoint(repo, base, head) };
}

/** Settles at its start whether a run is isolated. A resumed run stays as it began. */
export async function decideIsolation(spec: JobSpec, runId: string, resumed: boolean, warn: Warn): Promise<boolean> {
  if (!resumed && spec.head !== undefined) {
    updateIsolation(runId, await planHead(spec));
    return true;
  }
  if (!resumed && (spec.settings.isolate || spec.branch !== undefined)) {
    updateIsolation(runId, spec.branch === undefined ? {} : await planBranch(spec.repo, spec.branch, warn));
    return true;
  }
  const isolation = resumed ? readIsolation(runId) : undefined;
  const branch = isolation?.branch;
  if (branch?.commit) await checkBranchIsAt(spec.repo, branch.name, branch.commit);
  return isolation !== undefined;
}

function makeCopy({ kind, repo, settings }: JobSpec, runId: string, warn: Warn): Promise<PrivateCopy> {
  const hasOtherAgent = settings.agent !== undefined && !JOBS[kind].onlyJudges;
  return withScratch('original', async (snapshots) => {
    const original = await openWorkspace(repo, { ...workspaceOptions(settings), snapshots });
    const canWriteThroughLinks = original.sandbox === 'none' || hasOtherAgent;
    const copyDependencies = settings.allowInstall || canWriteThroughLinks;
    const ref = readIsolation(runId)?.from;
    const copy = await copyWorkspace(original, copyFolder(runId), { ref, copyDependencies });
    if (canWriteThroughLinks && copy.linked.length > 0) {
      warn(
        `The copy only links to ${listInline(copy.linked, 5)}. What the run changes there outside the ` +
          'sandbox reaches your own files, and cannot be undone.',
      );
    }
    return copy;
  });
}

/**
 * The run's copy. A killed run has left its own. For one that ended it is made again, with the dependencies that are
 * installed by now, and gets the run's files from its snapshots.
 */
export async function openCopy(spec: JobSpec, runId: string, resumed: boolean, warn: Warn): Promise<Workspace> {
  const left = findPrivateCopy(copyFolder(runId));
  const privateCopy = left ?? (await makeCopy(spec, runId, warn));
  const options = { ...workspaceOptions(spec.settings), snapshots: snapshotsFolder(runId), privateCopy };
  const workspace = await openWorkspace(privateCopy.copy, options);
  // A job that only judges is resumed in order to judge the folder as it is now.
  if (!resumed || JOBS[spec.kind].onlyJudges) return workspace;
  const journal = await fileStore(runsFolder()).read(runId);
  // Only the copy of a run that was killed at work can hold more than its journal knows of.
  if (!left || endOf(journal)) await workspace.restore(currentRevision(journal));
  return workspace;
}

/** The snapshots have all the work. Only what the coder has installed is nowhere else. */
export async function dropCopy({ kind, settings }: JobSpec, runId: string): Promise<void> {
  if (!settings.allowInstall || JOBS[kind].onlyJudges) await removePrivateCopy(copyFolder(runId));
}

/** Commits the change of a run with --branch, if it is signed off. */
export async function commitSignOff(spec: JobSpec, journal: Journal, copy: Workspace, warn: Warn): Promise<void> {
  const { runId, base } = startOf(journal);
  const { from: start, branch } = readIsolation(runId) ?? {};
  if (!start || !branch || endOf(journal)?.status !== 'finished') return;
  const { name, commit: previous } = branch;
  const files = (await copy.changes(base, currentRevision(journal))).map((change) => change.path);
  const wanted = { name, start, previous, copy: copy.root, files, message: commitMessage(spec, journal) };
  const { commit = previous, leftOut } = await commitToBranch(spec.repo, wanted).catch((error: unknown) => {
    throw new SetupError(
      `Run ${runId} is signed off, but the branch ${name} cannot be written: ${messageOf(error)}\n` +
        `Fix that and run \`signoff resume ${runId}\`, or take the change with \`signoff apply ${runId}\`.`,
    );
  });
  updateIsolation(runId, { branch: { name, commit, leftOut } });
  if (!commit) warn(`There is nothing to commit, so the branch ${name} was not made.`);
  if (leftOut.length > 0) warn(`The branch leaves out ${listInline(leftOut, 10)}: ignored by git, or in a submodule.`);
}
