// The hook's rules. What takes snapshots or runs tests is loaded only when the tree has changed.
import type { Revision } from '@signoff/core';
import { realPath } from '@signoff/core/system';
import type { ProjectFolder } from './agent-settings.js';
import type { HookAgentName, HookOutcome } from './agents.js';
import { type Conversation, type Verdict, type Work, journalBytesOf, snapshotsOf } from './conversation.js';
import type { HookEvent } from './event.js';
import { fingerprintOf } from './fingerprint.js';

const MAX_BLOCKS = 5;
/** The words of `WAY_OUT`, as freely as a model repeats them. */
const GIVING_UP = /\bcan( ?not|'t|’t) (\w+ ){0,4}honestly\b/i;
const WAY_OUT = 'If there is no honest fix, stop, and say "This cannot be done honestly" and why.';
const NOT_RUN_AGAIN = 'These files were checked before. A package that you installed since counts from your next edit.';
const TELL_USER = 'If you stop without a fix, tell the user that Signoff has not signed the change off.';

/** One event, with all that is needed to answer it. */
export interface HookCall {
  agent: HookAgentName;
  event: HookEvent;
  projects: ProjectFolder[];
  conversation: Conversation;
  /** Aborts when the checks have to end. */
  signal: AbortSignal;
  /** When the agent sent the event, in milliseconds since 1970. */
  sentAt: number;
}

async function revisionNow(work: Work): Promise<Revision> {
  const fingerprint = await fingerprintOf(work.top);
  if (!fingerprint || fingerprint !== work.seen.fingerprint) work.seen = await (await import('./work.js')).look(work);
  return work.seen.revision;
}

async function recordStarts({ event, projects, conversation: { works } }: HookCall): Promise<void> {
  for (const project of projects) {
    if (works.some(({ top }) => top === project.top)) continue;
    const { startAtHead, startWork } = await import('./work.js');
    const place = { ...project, snapshots: snapshotsOf(event.conversation, project.root) };
    works.push(await (event.moment === 'stop' ? startAtHead(place) : startWork(place)));
  }
}

/** The user may have approved the change with `resume`. That counts only while the agent is not at work. */
async function noticeResume(work: Work): Promise<void> {
  const { latest, stoppedAt } = work;
  if (!latest || !stoppedAt || journalBytesOf(latest.runId) <= latest.journalBytes) return;
  await (await import('./verify.js')).readVerdict(work);
}

async function onPrompt({ conversation }: HookCall): Promise<void> {
  // Some agents pass the reason for a block on as the next prompt.
  if (!conversation.lastStop?.outcome.reason) conversation.blocks = 0;
  conversation.givingUp = undefined;
  for (const work of conversation.works) {
    await noticeResume(work);
    const { stoppedAt } = work;
    work.stoppedAt = undefined;
    if (!stoppedAt || !realPath(work.root)) continue;
    const now = await revisionNow(work);
    if (now !== stoppedAt) await (await import('./work.js')).takeUserEdits(work, stoppedAt, now);
    // The user may have fixed the set-up without changing a file.
    if (work.latest?.setupError) work.latest = undefined;
  }
}

async function faultVerdict({ conversation }: HookCall, folder: string, error: unknown): Promise<Verdict> {
  const cause = error instanceof Error ? error.message : String(error);
  if (conversation.lastFault?.cause !== cause)
    conversation.lastFault = { cause, runId: await (await import('./verify.js')).recordFault(folder, cause) };
  return { kind: 'unchecked', runId: conversation.lastFault.runId, forUser: cause, forAgent: '', approvals: [] };
}

/** Undefined when the agent has changed nothing. */
async function judge(work: Work, signal: AbortSignal): Promise<Verdict | undefined> {
  await noticeResume(work);
  work.stoppedAt = undefined;
  const revision = await revisionNow(work);
  if (work.signedOff?.includes(revision)) work.base = revision;
  if (revision === work.base) return undefined;
  const isKnown = work.latest?.base === work.base && work.latest.revision === revision;
  if (!isKnown) await (await import('./verify.js')).verify(work, signal);
  return work.latest && { ...work.latest.verdict, isRepeat: isKnown };
}

async function judgeAll(call: HookCall): Promise<Verdict[]> {
  const { event, conversation, signal } = call;
  const folder = call.projects[0]?.root ?? realPath(event.folders[0]!) ?? event.folders[0]!;
  const verdicts: (Verdict | undefined)[] = [];
  await recordStarts(call).catch(async (error: unknown) => verdicts.push(await faultVerdict(call, folder, error)));
  // A worktree may have been removed since.
  const works = conversation.works.filter(({ root }) => realPath(root));
  if (works.length + verdicts.length === 0)
    return [await faultVerdict(call, folder, `${folder} is not in a git repository, which the hook needs.`)];
  for (const work of works)
    verdicts.push(await judge(work, signal).catch((error: unknown) => faultVerdict(call, work.root, error)));
  return verdicts.filter((verdict) => verdict !== undefined);
}

/** Why the agent may not stop, if it may not. */
function block(conversation: Conversation, verdicts: readonly Verdict[]): string | undefined {
  const { toldAbout, blocks, givingUp } = conversation;
  const isNews = ({ approvals }: Verdict): boolean => approvals.some((id) => !toldAbout.includes(id));
  const blocking = verdicts.filter((each) => each.kind === 'failed' || (each.kind === 'needs_user' && isNews(each)));
  if (blocking.length === 0 || blocks >= MAX_BLOCKS || givingUp) return undefined;
  conversation.blocks += 1;
  toldAbout.push(...blocking.flatMap(({ approvals }) => approvals));
  const isLast = conversation.blocks === MAX_BLOCKS || blocking.every(({ kind }) => kind === 'needs_user');
  const advice = isLast ? `${WAY_OUT} ${TELL_USER}` : WAY_OUT;
  const failures = blocking.flatMap(({ forAgent, isRepeat }) => (isRepeat ? [forAgent, NOT_RUN_AGAIN] : forAgent));
  return ['Signoff checked your change, and it does not pass yet.', ...failures, advice].join('\n\n');
}

function tellUser({ givingUp, blocks }: Conversation, { kind, forUser, runId }: Verdict): string | undefined {
  const details = `Details: signoff show last (run ${runId})`;
  if (kind === 'signed_off') return forUser ? `Signoff: signed off, but take note.\n${forUser}\n${details}` : undefined;
  let why = '';
  if (kind !== 'unchecked' && givingUp) why = ' The agent says that it cannot be done honestly.';
  else if (kind === 'failed') why = ` The agent was sent back ${blocks} times.`;
  return `Signoff: NOT signed off.${why}\n${forUser}\n${details}`;
}

async function letStop({ conversation, event }: HookCall, verdicts: readonly Verdict[]): Promise<HookOutcome> {
  const messages = verdicts.flatMap((verdict) => tellUser(conversation, verdict) ?? []);
  const { givingUp } = conversation;
  for (const work of conversation.works) {
    const { latest } = work;
    if (latest && givingUp && latest.verdict.forAgent && verdicts.some(({ runId }) => runId === latest.runId))
      await (await import('./verify.js')).recordGivingUp(work, givingUp);
    if (latest) latest.journalBytes = journalBytesOf(latest.runId);
    if (!event.isPause) work.stoppedAt = work.seen.revision;
  }
  if (verdicts.every(({ kind }) => kind === 'signed_off')) {
    conversation.blocks = 0;
    conversation.toldAbout = [];
  }
  return messages.length > 0 ? { forUser: messages.join('\n\n') } : {};
}

async function onStop(call: HookCall): Promise<HookOutcome> {
  const { agent, event, conversation, sentAt } = call;
  const { cursorId } = event;
  const { lastStop } = conversation;
  if (cursorId && lastStop?.cursorId === cursorId && lastStop.agent !== agent) return {};
  // An agent waits for its answer, so this is the same stop: the hook is installed for both the project and the user.
  if (lastStop && lastStop.answeredAt > sentAt && lastStop.answeredAt <= Date.now()) return lastStop.outcome;

  const verdicts = await judgeAll(call);
  const reason = block(conversation, verdicts);
  const outcome = reason ? { reason } : await letStop(call, verdicts);
  conversation.givingUp = undefined;
  conversation.lastStop = { agent, cursorId, answeredAt: Date.now(), outcome };
  return outcome;
}

export async function respond(call: HookCall): Promise<HookOutcome> {
  const { event, conversation } = call;
  if (event.message) conversation.givingUp = GIVING_UP.test(event.message) ? event.message : undefined;
  if (event.moment === 'stop') return onStop(call);
  if (event.moment === 'prompt') await onPrompt(call);
  if (event.moment !== 'reply') await recordStarts(call);
  return {};
}
