// What a verification comes to, in words for the agent and for the user.
import { clip } from '@signoff/core';
import { type Journal, type RunResult, entriesOf, resultOf, startOf } from '@signoff/supervisor';
import { printable } from '../printable.js';
import { DECLARED_SETTINGS } from '../settings/schema.js';
import type { Verdict } from './conversation.js';

type CheckOutcome = RunResult['checks'][number];

const MAX_DETAILS_LENGTH = 1800;
const MAX_SUMMARY_LENGTH = 400;

/** Test runners have these too, and neither lifts a gate by itself. */
const COMMON_FLAGS = ['--test', '--build'];
const OWN_FLAGS = DECLARED_SETTINGS.flatMap(([, { flags = [] }]) => flags)
  .flatMap(({ usage }) => usage.match(/--[\w-]+/) ?? [])
  .filter((flag) => !COMMON_FLAGS.includes(flag));
const OWN_FLAG = new RegExp(`(${OWN_FLAGS.join('|')})(?![\\w-])`);

/** Advice that names a flag is for the user. An agent that saw it could lift the gate itself. */
function withoutFlags(text: string): string {
  const sentences = text.split(/(?<=\. |\n)/);
  return sentences.filter((sentence) => !OWN_FLAG.test(sentence)).join('');
}

const headline = ({ name, summary }: CheckOutcome): string => `${name}: ${clip(summary, MAX_SUMMARY_LENGTH)}`;

function forAgent(failures: readonly CheckOutcome[]): string {
  const room = MAX_DETAILS_LENGTH / failures.length;
  const parts = failures.map(
    (check) => `${withoutFlags(headline(check))}\n${clip(withoutFlags(check.details ?? ''), room)}`,
  );
  return printable(parts.map((part) => part.trim()).join('\n\n'));
}

function failsAsAtStart(journal: Journal, { name, metrics: now = {} }: CheckOutcome): boolean {
  const { base } = startOf(journal);
  const baseline = entriesOf(journal, 'check').find((entry) => entry.name === name && entry.revision === base);
  const { status, metrics: before = {} } = baseline?.result ?? {};
  const areSameTests = now.failed === before.failed && (now.failed ?? 0) === (now.failedBefore ?? 0);
  return status === 'fail' && areSameTests && (now.passed ?? 0) >= (before.passed ?? 0);
}

function verdict(kind: Verdict['kind'], runId: string, forUser: string, failures: CheckOutcome[] = []): Verdict {
  const approvals = failures.flatMap(({ approval }) => approval?.id ?? []);
  return { kind, runId, forUser: printable(forUser), forAgent: forAgent(failures), approvals };
}

/** With `userEditedSource`, a check that failed before the agent began may be failing on the user's unfinished work. */
export function verdictOf(journal: Journal, userEditedSource: boolean): Verdict {
  const { runId, status, checks, unmet, warnings } = resultOf(journal);
  if (status === 'finished') {
    const caveats = checks.flatMap(({ metrics, notes = [] }) => (metrics?.untrackedFilesNeeded ? notes : []));
    return verdict('signed_off', runId, [...warnings, ...caveats].join('\n'));
  }
  if (status === 'cancelled') {
    const advice = `To finish them: signoff resume ${runId}\nTo give them longer, raise the hook's "timeout".`;
    return verdict('unchecked', runId, `The checks did not finish in the time that the agent allows. ${advice}`);
  }
  const failures = checks.filter((check) => check.status === 'fail');
  if (status === 'failed' || failures.length === 0)
    return verdict('unchecked', runId, clip(unmet[0]?.reason ?? status, 1000));

  const summary = failures.map(headline).join('\n');
  const agents = failures.filter((check) => check.approval || !(userEditedSource && failsAsAtStart(journal, check)));
  if (agents.length === 0) return verdict('unchecked', runId, `${summary}\nIt failed before the agent began, too.`);
  if (!agents.every(({ approval }) => approval)) return verdict('failed', runId, summary, agents);
  const flags = agents.flatMap(({ approval }) => approval?.cure ?? []).join(' ');
  return verdict('needs_user', runId, `${summary}\nTo allow it: signoff resume ${runId} ${flags}`, agents);
}
