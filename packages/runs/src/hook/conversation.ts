// What the hook remembers between an agent's events. It lives outside the repository, where a commit cannot move it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { listFolder, lstat, removeFolder, writeAtomically } from '@signoff/core/system';
import { runFolder, signoffHome } from '../home.js';
import type { ProjectFolder } from './agent-settings.js';
import type { HookAgentName, HookOutcome } from './agents.js';

export interface Verdict {
  /** `needs_user`: only an approval is missing. `unchecked`: what is in the way is not the agent's fault. */
  kind: 'signed_off' | 'failed' | 'needs_user' | 'unchecked';
  runId: string;
  forAgent: string;
  forUser: string;
  /** The ids of the approvals that are missing. */
  approvals: string[];
  /** It was reached at an earlier stop, on the same files. */
  isRepeat?: boolean;
}

/** One verification: a stored run that judged the step from `base` to `revision`. */
export interface Verification {
  runId: string;
  base: Revision;
  revision: Revision;
}

/** The agent's work in one project. */
export interface Work extends ProjectFolder {
  snapshots: string;
  /** The start, with the user's later edits and the work that has been signed off. All else is the agent's. */
  base: Revision;
  /** The text of signoff.json as the user last left it. */
  settings: string | undefined;
  /** Whether the user has changed source code since the last commit before the start. */
  userEditedSource: boolean;
  /** The latest snapshot, and the tree's fingerprint just before it. */
  seen: { revision: Revision; fingerprint: string | undefined };
  /** Set from a stop until the next prompt, which is when edits are the user's. */
  stoppedAt?: Revision;
  verifications: Verification[];
  /** The revisions that have been signed off since the user's last edit. The agent may go back to any of them. */
  signedOff?: Revision[];
  /** The latest verification. Its journal grows if the user resumes the run. */
  latest?: Verification & { verdict: Verdict; journalBytes: number; setupError: boolean };
}

export interface Conversation {
  works: Work[];
  /** How many stops in a row have been blocked. */
  blocks: number;
  /** The approvals that the agent has been told are missing. */
  toldAbout: string[];
  /** The words with which the agent has given up, until its stop is answered. */
  givingUp?: string;
  lastStop?: { agent: HookAgentName; cursorId: string | undefined; answeredAt: number; outcome: HookOutcome };
  /** A fault that lasts is stored as a run only once. */
  lastFault?: { cause: string; runId: string };
}

/** Longer than the process can be kept busy by one step of a snapshot. */
const STALE_LOCK_MS = 20_000;

const conversationsFolder = (): string => path.join(signoffHome(), 'conversations');
const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 24);
const folderOf = (id: string): string => path.join(conversationsFolder(), digest(id));
const fileIn = (folder: string): string => path.join(folder, 'conversation.json');

export const snapshotsOf = (id: string, root: string): string => path.join(folderOf(id), digest(root));

export function journalBytesOf(runId: string): number {
  return lstat(path.join(runFolder(runId), 'journal.jsonl'))?.size ?? 0;
}

function read(folder: string): Conversation {
  try {
    return JSON.parse(fs.readFileSync(fileIn(folder), 'utf8')) as Conversation;
  } catch {
    return { works: [], blocks: 0, toldAbout: [] };
  }
}

/** Lends a conversation to one process at a time, and stores what `use` has made of it, also when that fails. */
export async function withConversation<T>(id: string, use: (conversation: Conversation) => Promise<T>): Promise<T> {
  const folder = folderOf(id);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { default: lockfile } = await import('proper-lockfile');
  const retries = { retries: 6000, factor: 1, minTimeout: 100 };
  const unlock = await lockfile.lock(folder, { stale: STALE_LOCK_MS, retries, onCompromised: () => {} });
  const conversation = read(folder);
  try {
    return await use(conversation);
  } finally {
    writeAtomically(fileIn(folder), JSON.stringify(conversation));
    await unlock().catch(() => {});
  }
}

/** Deletes the conversations that have been idle since `time`, unless a stored run still needs their snapshots. */
export function pruneConversations(time: number): void {
  for (const { name } of listFolder(conversationsFolder())) {
    const folder = path.join(conversationsFolder(), name);
    const isInUse = name.endsWith('.lock') || lstat(`${folder}.lock`) || (lstat(folder)?.mtimeMs ?? 0) > time;
    const verifications = read(folder).works.flatMap((work) => work.verifications);
    if (!isInUse && !verifications.some(({ runId }) => journalBytesOf(runId) > 0)) removeFolder(folder);
  }
}
