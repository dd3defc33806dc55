import type { CheckResult, Image, Message, PendingCall, Revision, TurnOutcome, Usage } from '@signoff/core';

export const FINISH = 'FINISH';

export type Status =
  | 'finished'
  | 'max_rounds'
  | 'stalled'
  | 'gave_up'
  | 'needs_approval'
  | 'rejected'
  | 'over_budget'
  | 'cancelled'
  | 'failed';

export interface StartEntry {
  type: 'start';
  runId: string;
  /** The text of the user's last message, its images, and the messages before it. */
  task: string;
  images?: Image[];
  conversation?: Message[];
  /** The revision that changes are measured from. */
  base: Revision;
  /** What was there at the start. It differs from `base` when the run judges a change that is already made. */
  revision: Revision;
  overview?: string;
  /** About the team's set-up. */
  warnings?: string[];
  /** Whatever the caller needs in order to set the same team up again. */
  meta?: unknown;
}

export interface ResumeEntry {
  type: 'resume';
  /** Set when the round limit starts again: the rounds that no longer count against it. */
  roundsBefore?: number;
  /** The user may have fixed the set-up, so checks that failed run again. */
  retriesChecks?: true;
  meta?: unknown;
}

/** An attempt that was taken back, and how many tests it and the best one before it passed. */
export interface TakenBack {
  attempt: Revision;
  passed: number;
  best: number;
}

export interface RevisionEntry {
  type: 'revision';
  revision: Revision;
  /** `outside`: no part of the run was writing, so it is someone else's edit. */
  cause: 'turn' | 'check' | 'outside';
  /** The first few files, unless an author's turn changed them. */
  files?: string[];
  /** All that differs from the start is someone else's work. */
  onlyOutside?: true;
  /** It changed between the run's end and its resumption, perhaps by another run. */
  whileStopped?: true;
  /** Set when the run went back to this revision from a worse one. */
  takenBack?: TakenBack;
}

export interface RouteEntry {
  type: 'route';
  /** One agent, several authors, several reviewers, or FINISH. */
  next: string[];
  reason: string;
  /** By agent. Each sees only its own. */
  instructions?: Record<string, string>;
  by: 'router' | 'only_move' | 'fallback' | 'hand_off';
  /** The revision and what it lacked, to notice a run that goes in circles. */
  position: string;
}

export interface TurnEntry extends TurnOutcome {
  type: 'turn';
  agent: string;
  role: 'author' | 'reviewer';
  /** What an author left, or what a reviewer was shown. */
  revision: Revision;
  /** The subject changed during this review, so an approval counts for nothing. */
  stale?: true;
  /** How many turns had ended when it was briefed. Absent if that is all those before it. */
  briefedAfter?: number;
  /** The author installed something, so checks that failed run again. */
  retriesChecks?: true;
}

/** An author's turn waits for the user to approve or deny these calls. */
export interface PauseEntry {
  type: 'pause';
  agent: string;
  pending: PendingCall[];
  briefedAfter: number;
}

/** What a member saved for itself, such as a paused turn's messages or an inner team's journal. */
export interface SavedEntry {
  type: 'saved';
  agent: string;
  value: unknown;
}

export interface CheckEntry {
  type: 'check';
  name: string;
  settings?: string;
  revision: Revision;
  result: CheckResult;
  /** The subject changed during this check, so it is no evidence. */
  stale?: true;
}

/** What a person said: an answer to the approval request `id`, guidance, or both. */
export interface AnswerEntry {
  type: 'answer';
  id?: string;
  /** `id` is that of a pending call. */
  call?: true;
  /** It answers the request to approve a plan. */
  plan?: true;
  /** `message` answers this question from an author. */
  question?: string;
  /** There was nobody to ask. */
  unattended?: true;
  approved?: boolean;
  message?: string;
}

/** Something that the user should know, such as where an overwritten file is kept. */
export interface WarningEntry {
  type: 'warning';
  message: string;
}

export interface UsageEntry {
  type: 'usage';
  agent: string;
  model: string;
  usage: Usage;
}

/** A tool call, shortened, for reports. Only stored runs have these. */
export interface CallEntry {
  type: 'call';
  agent: string;
  tool: string;
  arguments: string;
  ok: boolean;
  result: string;
}

export interface Score {
  score: number;
  /** What the score was made from, by check or reviewer. */
  parts: Record<string, number>;
}

export interface EndEntry {
  type: 'end';
  status: Status;
  unmet: { reason: string; details?: string; cure?: string }[];
  changedFiles: string[];
  /** The run could not begin: something has to be installed or set first. */
  setupError?: true;
  /** What the user should know of the change, such as that a binary file is part of it. */
  warnings?: string[];
  scores?: (Score & { round: number })[];
}

export type NewEntry =
  | StartEntry
  | ResumeEntry
  | RevisionEntry
  | RouteEntry
  | TurnEntry
  | PauseEntry
  | SavedEntry
  | CheckEntry
  | AnswerEntry
  | WarningEntry
  | UsageEntry
  | CallEntry
  | EndEntry;

/** `at` is in milliseconds since 1970. No decision depends on it. */
export type Entry = NewEntry & { at: number };

/** The only state of a run: plain JSON, only ever appended to. The first entry is the start. */
export type Journal = readonly Entry[];

export function entriesOf<Type extends Entry['type']>(journal: Journal, type: Type): Extract<Entry, { type: Type }>[] {
  return journal.filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === type);
}

/** The entries after the last one that matches, or all of them. */
export function since(journal: Journal, matches: (entry: Entry) => boolean): Journal {
  return journal.slice(journal.findLastIndex(matches) + 1);
}

export function sinceLastTurnOf(journal: Journal, agent: string): Journal {
  return since(journal, (entry) => entry.type === 'turn' && entry.agent === agent);
}

export function startOf(journal: Journal): StartEntry & { at: number } {
  const [start] = journal;
  if (start?.type !== 'start') throw new Error('The journal does not begin with a start entry.');
  return start;
}

export function currentRevision(journal: Journal): Revision {
  return (journal.findLast((entry) => entry.type === 'revision') ?? startOf(journal)).revision;
}

/** How the run ended, unless it is under way, was killed or has been resumed since. */
export function endOf(journal: Journal): (EndEntry & { at: number }) | undefined {
  const last = journal.at(-1);
  return last?.type === 'end' ? last : undefined;
}

export const isAuthorTurn = (entry: Entry): entry is TurnEntry & Entry =>
  entry.type === 'turn' && entry.role === 'author';
export const isGuidance = (entry: Entry): boolean => entry.type === 'answer' && Boolean(entry.message);
