// Tells the agent's changes from the user's, by snapshots.
import type { Revision } from '@signoff/core';
import { decodeText } from '@signoff/core/system';
import { isSource, isTestFile, isTestSupport } from '@signoff/ecosystems';
import { type Workspace, committedFile, forkPoint, mergeRevisions, openWorkspace } from '@signoff/workspace';
import { REPOSITORY_FILE } from '../settings/load.js';
import type { ProjectFolder } from './agent-settings.js';
import type { Work } from './conversation.js';
import { fingerprintOf } from './fingerprint.js';

type Place = ProjectFolder & Pick<Work, 'snapshots'>;

const opened = new Map<string, Promise<Workspace>>();

/** One for each process, because a workspace reads again only the files that have changed since it last did. */
export function workspaceOf({ root, snapshots }: Place): Promise<Workspace> {
  const workspace = opened.get(snapshots) ?? openWorkspace(root, { sandbox: 'off', snapshots });
  opened.set(snapshots, workspace);
  return workspace;
}

export async function look(place: Place): Promise<Work['seen']> {
  // In this order, an edit between the two makes the fingerprint out of date, and never the snapshot.
  const fingerprint = await fingerprintOf(place.top);
  return { fingerprint, revision: await (await workspaceOf(place)).snapshot() };
}

async function changedPaths(workspace: Workspace, from: Revision, to: Revision): Promise<string[]> {
  return (await workspace.changes(from, to)).map((change) => change.path);
}

const isProductCode = (file: string): boolean => isSource(file) && !isTestFile(file) && !isTestSupport(file);
const textOf = (bytes: Buffer | undefined): string | undefined => bytes && decodeText(bytes);

/** Records the folder as it is now as the start. */
export async function startWork(place: Place): Promise<Work> {
  const workspace = await workspaceOf(place);
  const seen = await look(place);
  // A new repository has no commit.
  const committed = await workspace.revisionOf('HEAD').catch(() => seen.revision);
  return {
    ...place,
    seen,
    base: seen.revision,
    settings: textOf(await workspace.readFile(REPOSITORY_FILE)),
    userEditedSource: (await changedPaths(workspace, committed, seen.revision)).some(isProductCode),
    verifications: [],
  };
}

/** For work whose start was missed. The last commit is the best guess, as it is for `verify`. */
export async function startAtHead(place: Place): Promise<Work> {
  const commit = await forkPoint(place.root);
  const workspace = await workspaceOf(place);
  return {
    ...place,
    seen: await look(place),
    base: await workspace.revisionOf(commit),
    settings: textOf(await committedFile(place.root, commit, REPOSITORY_FILE)),
    userEditedSource: false,
    verifications: [],
  };
}

/** Moves the user's edits into the base. Where one overlaps the agent's own, the file stays the agent's. */
export async function takeUserEdits(work: Work, from: Revision, to: Revision): Promise<void> {
  const workspace = await workspaceOf(work);
  const files = await changedPaths(workspace, from, to);
  work.base = await mergeRevisions(workspace, work.base, from, to);
  work.signedOff = [];
  work.userEditedSource ||= files.some(isProductCode);
  if (files.includes(REPOSITORY_FILE)) work.settings = textOf(await workspace.readFile(REPOSITORY_FILE));
}
