import { type Excerpt, type Finding, type Revision, clip, fenced, formatFinding } from '@signoff/core';
import { takeBackWords } from '../result/result.js';
import {
  type Entry,
  type Journal,
  authorsOf,
  entriesOf,
  isAuthorTurn,
  isTakeBack,
  since,
  sinceLastTurnOf,
  startOf,
} from '../rules/index.js';
import { type ViewContext, onlyPrepares } from './view.js';
import { diffParts } from './diff-parts.js';
import {
  answerMessage,
  planMessage,
  checkReport,
  fileList,
  instructionMessage,
  joinLines,
  opening,
  turnMessage,
} from './format.js';

const MAX_DIFF_LENGTH = 40_000;
const MAX_TAKEN_BACK_LENGTH = 8000;

/** No later author's turn could still be reviewed. */
function isLastTurn({ state, roster, agent, plan }: ViewContext): boolean {
  if (agent === plan?.by) return false;
  const active = new Set(
    entriesOf(state.journal, 'turn')
      .filter(({ role }) => role === 'reviewer')
      .map(({ agent }) => agent),
  );
  const reviews = Math.max(active.size, roster.some(({ role }) => role === 'reviewer') ? 1 : 0);
  return state.roundsLeft <= reviews + 1;
}

/** What failed before any work began is shown only to an author whose job it is. */
function seesChecksOf(revision: Revision, context: ViewContext): boolean {
  const { agent, state, roster, diff } = context;
  if (revision !== startOf(state.journal).base || agent === context.plan?.by) return true;
  // With no subject there is no work at the start, and no telling which of several authors will write it.
  return diff === undefined ? authorsOf(roster).length === 1 : !onlyPrepares(agent, context);
}

function status(context: ViewContext): string {
  const { state, unmet, agent, changedFiles } = context;
  const seesChecks = seesChecksOf(state.revision, context);
  const results = seesChecks ? Object.entries(state.checks) : [];
  const checks = results.flatMap(([name, result]) =>
    result ? [checkReport(name, result), result.approval?.advice] : [],
  );
  const mine = seesChecks ? unmet.filter(({ next }) => next === agent).map(({ reason }) => `- ${reason}`) : [];
  return joinLines(
    `[status] This is round ${state.rounds + 1} of at most ${state.rounds + state.roundsLeft}.`,
    isLastTurn(context) && state.rounds > 0 && 'It is your last turn: fix what must be fixed, and nothing else.',
    agent === context.lead &&
      authorsOf(context.roster).length > 1 &&
      "You are the lead: what you end with is the team's answer, so make it complete.",
    changedFiles.length > 0 && `Changed so far: ${fileList(changedFiles)}`,
    context.outsideEdits,
    ...checks,
    state.rounds > 0 && mine.length > 0 && `Standing in the way of a sign-off:\n${mine.join('\n')}`,
  );
}

function changeSoFar({ diff }: ViewContext): string[] {
  if (!diff) return [];
  const [shown = '', ...rest] = diffParts(diff, MAX_DIFF_LENGTH);
  const more = rest.length > 0 && 'The rest of the diff is too long to show. Read those files if you need them.';
  return [joinLines('[the change so far, which is already in the files]', fenced(shown, 'diff'), more)];
}

function takenBackAttempt({ state: { journal }, takenBackDiff }: ViewContext): string[] {
  const attempt = journal.findLast(isTakeBack)?.takenBack.attempt;
  const failure = entriesOf(journal, 'check').find(({ revision }) => revision === attempt);
  if (!takenBackDiff || !failure) return [];
  return [
    joinLines(
      '[your last attempt, which is no longer in the files]',
      fenced(clip(takenBackDiff, MAX_TAKEN_BACK_LENGTH), 'diff'),
      `With it: ${failure.result.summary}`,
      failure.result.details && fenced(clip(failure.result.details, MAX_TAKEN_BACK_LENGTH / 4)),
    ),
  ];
}

export function excerptMessage({ path, text, lines }: Excerpt): string {
  const what = lines ? `lines ${lines.first}-${lines.last} of ${path}` : `all of ${path}`;
  return `[${what}, as it is now]\n${fenced(text.replaceAll('\r\n', '\n'))}`;
}

/** What an author's next step depends on, the most pressing first. The subject picks the files that it names. */
export function authorsConcerns(context: ViewContext): string {
  const { state, changedFiles } = context;
  const turns = since(state.journal, isAuthorTurn);
  const findings = Object.values(state.verdicts).flatMap((verdict) => verdict?.findings ?? []);
  const checks = seesChecksOf(state.revision, context) ? Object.values(state.checks) : [];
  const failures = checks.flatMap((result) => (result?.status === 'fail' ? [result] : []));
  return [
    ...entriesOf(turns, 'answer').map(({ message }) => message),
    ...findings.map(formatFinding),
    ...failures.flatMap(({ summary, details, findings = [] }) => [summary, details, ...findings.map(formatFinding)]),
    state.task,
    state.summary,
    ...changedFiles,
  ].join('\n');
}

/** What was said and what failed in `entries`, in order. */
function history(entries: Journal, context: ViewContext): string[] {
  const { journal } = context.state;
  const plans = context.agent === context.plan?.by;
  const last = isLastTurn(context);
  const keep = ({ severity }: Finding): boolean => !last || severity === 'must_fix';
  const message = (entry: Entry): string | false => {
    switch (entry.type) {
      case 'turn':
        return (plans || entry.agent !== context.plan?.by) && turnMessage(entry, context.agent, keep);
      case 'check':
        return (
          entry.result.status === 'fail' &&
          !entry.result.approval &&
          seesChecksOf(entry.revision, context) &&
          `[check ${entry.name} failed] ${entry.result.summary}`
        );
      case 'route':
        return instructionMessage(entry, context.agent);
      case 'answer':
        return answerMessage(entry, journal);
      case 'revision':
        if (entry.takenBack) return `[signoff] ${takeBackWords(entry.takenBack)} Try another way.`;
        return (
          entry.cause === 'outside' && `[edited outside this run; keep these edits] ${fileList(entry.files ?? [])}`
        );
      default:
        return false;
    }
  };
  return entries.flatMap((entry) => message(entry) || []);
}

/** The task, the history, and the present state last. Nobody's tool traffic. */
export function authorView(context: ViewContext): string[] {
  const { journal } = context.state;
  const plans = context.agent === context.plan?.by;
  const present = [
    ...takenBackAttempt(context),
    ...changeSoFar(context),
    ...(context.excerpts ?? []).map(excerptMessage),
    status(context),
  ];
  return [
    ...opening(journal),
    ...(plans ? [] : planMessage(journal, context)),
    ...history(journal, context),
    present.join('\n\n'),
  ];
}

/** For an author that remembers its earlier turns, and reads the files by itself. */
export function authorNews(context: ViewContext): string[] {
  const entries = sinceLastTurnOf(context.state.journal, context.agent);
  return [...history(entries, context), ...takenBackAttempt(context), status(context)];
}
