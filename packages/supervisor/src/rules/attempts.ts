// Compares an author's attempts by how many tests they pass.
import type { CheckResult, Revision } from '@signoff/core';
import { type Entry, type Journal, type RevisionEntry, type TakenBack, entriesOf, since } from './journal.js';
import type { Rules, RunState } from './rules.js';

export const isTakeBack = (entry: Entry): entry is Entry & RevisionEntry & { takenBack: TakenBack } =>
  entry.type === 'revision' && entry.takenBack !== undefined;

interface Attempt {
  revision: Revision;
  result: CheckResult;
}

/** A pass is ahead of any count, since a command that gives only an exit code counts no tests. */
function rankOf({ status, metrics }: CheckResult): number | undefined {
  return status === 'pass' ? Infinity : metrics?.passed;
}

function isBehind(one: CheckResult, other: CheckResult): boolean {
  return (rankOf(one) ?? Infinity) < (rankOf(other) ?? -Infinity);
}

/** Of equals, the latest. */
function bestOf<Item extends Attempt>(attempts: readonly Item[]): Item | undefined {
  const ranked = attempts.filter(({ result }) => rankOf(result) !== undefined);
  return ranked.findLast(({ result }) => !ranked.some((other) => isBehind(result, other.result)));
}

/** The revision to go back to, if the author's latest writes have made the tests worse. */
export function betterAttempt({ keepBest, checks }: Rules, state: RunState): (Attempt & TakenBack) | undefined {
  const { journal, revision: attempt } = state;
  const check = checks.find(({ name }) => name === keepBest);
  const current = check && state.checks[check.name];
  const latest = since(journal, ({ type }) => type === 'route' || type === 'end');
  const wrote = entriesOf(latest, 'revision').some(({ cause }) => cause === 'turn');
  if (!current || !wrote || latest.some(isTakeBack)) return undefined;

  // What came before an edit by the user was another problem, and is no measure for this one.
  const comparable = since(
    journal.slice(0, -latest.length),
    (entry) => entry.type === 'revision' && entry.cause === 'outside',
  );
  const best = bestOf(
    entriesOf(comparable, 'check').filter(
      ({ name, settings, stale }) => name === check.name && settings === check.settings && !stale,
    ),
  );
  if (!best || !isBehind(current, best.result)) return undefined;
  return { ...best, attempt, passed: current.metrics?.passed ?? 0, best: best.result.metrics?.passed ?? 0 };
}

/** The round after which most tests passed, and whether the run went on to something worse. */
export function bestRoundOf(journal: Journal): { round: number; passed: number; wasLost: boolean } | undefined {
  const counted = entriesOf(journal, 'check').filter(({ result }) => result.metrics?.passed !== undefined);
  const rounds = entriesOf(journal, 'turn').flatMap(({ role, revision }, index) => {
    const result = role === 'author' && counted.findLast((entry) => entry.revision === revision)?.result;
    return result ? [{ round: index + 1, revision, result }] : [];
  });
  const best = bestOf(rounds);
  if (!best) return undefined;
  const wasLost = isBehind(rounds.at(-1)!.result, best.result) && !journal.some(isTakeBack);
  return { round: best.round, passed: best.result.metrics?.passed ?? 0, wasLost };
}
