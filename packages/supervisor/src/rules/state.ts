import type { CheckResult, Revision, Verdict } from '@signoff/core';
import {
  type CheckEntry,
  type Journal,
  currentRevision,
  entriesOf,
  isAuthorTurn,
  isGuidance,
  since,
  startOf,
} from './journal.js';
import { authorsOf } from './owed-turns.js';
import type { CheckRule, Rules, RunState } from './rules.js';

function resultsOf(journal: Journal, check: CheckRule, revision: Revision): CheckEntry[] {
  return entriesOf(journal, 'check').filter(
    ({ name, settings, revision: seen, result }) =>
      name === check.name && settings === check.settings && seen === revision && result.status !== 'error',
  );
}

/** The check's result for the base. It describes the start even if the check itself went on to rewrite a file. */
export function baselineOf(journal: Journal, check: CheckRule): CheckResult | undefined {
  return resultsOf(journal, check, startOf(journal).base)[0]?.result;
}

export function isApproved(journal: Journal, id: string): boolean {
  return journal.some((entry) => entry.type === 'answer' && entry.id === id && entry.approved === true);
}

/** A failure may have come from the set-up, which can change while the revision stays the same. */
function isDueForRetry(journal: Journal, checked: CheckEntry): boolean {
  if (checked.result.status !== 'fail' || checked.result.approval) return false;
  const later = since(journal, (entry) => entry === checked);
  return later.some((entry) => (entry.type === 'resume' || entry.type === 'turn') && entry.retriesChecks);
}

/** A result as it stands now: once the user has allowed what it waited for, it is a pass and asks for nothing. */
export function withApproval(journal: Journal, result: CheckResult): CheckResult {
  const { approval } = result;
  if (!approval || !isApproved(journal, approval.id)) return result;
  const summary = `${approval.summary ?? result.summary} (allowed by the user)`;
  return { ...result, status: 'pass', summary, details: undefined, approval: undefined };
}

function evidence(journal: Journal, check: CheckRule, revision: Revision): CheckResult | undefined {
  const entry = resultsOf(journal, check, revision).findLast(({ stale }) => !stale);
  if (!entry || isDueForRetry(journal, entry)) return undefined;
  return withApproval(journal, entry.result);
}

/** A rejection stands on every revision until its reviewer lifts it. An approval is of one revision, task and result. */
function standingVerdict(journal: Journal, reviewer: string, revision: Revision): Verdict | undefined {
  let rejection: Verdict | undefined;
  let approval: Verdict | undefined;
  for (const entry of journal) {
    if (isGuidance(entry) || (isAuthorTurn(entry) && entry.output !== undefined)) approval = undefined;
    if (entry.type !== 'turn' || entry.agent !== reviewer || !entry.verdict) continue;
    if (!entry.verdict.approved) {
      rejection = entry.verdict;
      approval = undefined;
    } else if (!entry.stale) {
      rejection = undefined;
      if (entry.revision === revision) approval = entry.verdict;
    }
  }
  return rejection ?? approval;
}

/** Whether `reviewer` has rejected the work and no author has had a turn since. */
export function awaitsAuthor({ journal, verdicts, author, revision }: RunState, reviewer: string): boolean {
  if (verdicts[reviewer]?.approved !== false) return false;
  const rejection = entriesOf(journal, 'turn').findLast(
    ({ agent, verdict }) => agent === reviewer && verdict?.approved === false,
  );
  // Where the team has no author, the user is one: their edit or their message is the answer.
  const later = since(journal, (entry) => entry === rejection);
  return author ? !later.some(isAuthorTurn) : rejection?.revision === revision && !later.some(isGuidance);
}

/** What someone else changed is not the team's work, and neither is what a check changed before any author began. */
function hasChanged(journal: Journal, hasAuthor: boolean): boolean {
  const revision = currentRevision(journal);
  const { base, revision: atStart } = startOf(journal);
  if (revision === base) return false;
  if (!hasAuthor || atStart !== base) return true;
  if (entriesOf(journal, 'revision').at(-1)?.onlyOutside) return false;
  const firstRoute = journal.findIndex(({ type }) => type === 'route');
  return journal.some(isAuthorTurn) && revision !== currentRevision(journal.slice(0, Math.max(firstRoute, 1)));
}

function answeringAuthors({ roster, lead }: Rules, journal: Journal): Pick<RunState, 'author' | 'writer'> {
  const authors = authorsOf(roster);
  const turns = journal.filter(isAuthorTurn);
  if (turns.length === 0) return { author: authors[0]?.name, writer: authors[0]?.name };
  const able = authors.filter(({ advises }) => !advises).map(({ name }) => name);
  const latest = turns.findLast(({ agent }) => able.includes(agent))?.agent ?? able[0];
  return { author: lead ?? latest, writer: lead && able.includes(lead) ? lead : latest };
}

export function stateOf(rules: Rules, journal: Journal): RunState {
  const { roster, checks, maxRounds } = rules;
  const revision = currentRevision(journal);
  const lastWork = journal.findLast(isAuthorTurn);
  const { author, writer } = answeringAuthors(rules, journal);
  const reviewers = roster.filter(({ role }) => role === 'reviewer');
  const rounds = entriesOf(journal, 'turn').length;
  const roundsBefore = entriesOf(journal, 'resume').findLast((entry) => entry.roundsBefore)?.roundsBefore ?? 0;
  return {
    task: startOf(journal).task,
    revision,
    changed: hasChanged(journal, author !== undefined),
    summary: lastWork?.summary ?? '',
    author,
    writer,
    rounds,
    roundsLeft: Math.max(0, roundsBefore + maxRounds - rounds),
    checks: Object.fromEntries(checks.map((check) => [check.name, evidence(journal, check, revision)])),
    verdicts: Object.fromEntries(reviewers.map(({ name }) => [name, standingVerdict(journal, name, revision)])),
    journal,
  };
}
