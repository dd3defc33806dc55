import path from 'node:path';
import { type Finding, type Usage, plural } from '@signoff/core';
import { type Journal, type RunResult, currentRevision, entriesOf } from '@signoff/supervisor';
import type { StoredRun } from '@signoff/runs';
import { type Changes, changesOf } from '../view/changes.js';
import { duration, shareOf, spending } from '../view/figures.js';
import type { Tone } from '../view/style.js';
import { type Step, timelineOf } from '../view/timeline.js';
import { titleOf, toneOfStatus, verdictOf } from '../view/words.js';

export interface ReviewComment extends Finding {
  by: string;
  /** Made on an earlier revision, so it may be fixed and its line may have moved. */
  earlier: boolean;
  /** It had to be fixed, and its reviewer has since approved the work. */
  resolved?: boolean;
}

/** What a report says, in either form. None of its text is safe yet. */
export interface Contents {
  result: RunResult;
  task: string;
  verdict: ReturnType<typeof verdictOf> & { status: string; tone: Tone };
  /** Short facts about the run, such as its id and how long it took. */
  facts: string[];
  changes: Changes;
  comments: ReviewComment[];
  steps: Step[];
  agents: { name: string; models: string[]; usage: Usage; percent: number }[];
  shareOf: 'cost' | 'tokens';
}

function commentsOf(journal: Journal, { checks, reports }: RunResult): ReviewComment[] {
  const final = currentRevision(journal);
  const turns = entriesOf(journal, 'turn');
  const lastApproval = (reviewer: string): number =>
    turns.findLastIndex(({ agent, verdict, stale }) => agent === reviewer && verdict?.approved && !stale);
  const reviewed = turns.flatMap(({ agent, verdict, revision }, index) =>
    (verdict?.findings ?? []).map((finding) => ({
      ...finding,
      by: `${agent}, round ${index + 1}`,
      earlier: revision !== final,
      resolved: finding.severity === 'must_fix' && lastApproval(agent) > index,
    })),
  );
  const checked = checks.flatMap(({ name, findings = [] }) =>
    findings.map((finding) => ({ ...finding, by: `${name} check`, earlier: false })),
  );
  return [...reviewed, ...checked, ...reports.map((finding) => ({ ...finding, by: 'the author', earlier: false }))];
}

/** The time between a stop and its resumption is not the run's. */
function workingTime(journal: Journal): number {
  let ms = 0;
  for (const [index, entry] of journal.entries()) {
    const previous = journal[index - 1];
    if (previous && entry.type !== 'resume') ms += entry.at - previous.at;
  }
  return ms;
}

export async function contentsOf(run: StoredRun): Promise<Contents> {
  const { result, journal, spec, status } = run;
  const calls = entriesOf(journal, 'usage');
  const agents = Object.entries(result.usage.byAgent).map(([name, usage]) => ({
    name,
    usage,
    models: [...new Set(calls.filter(({ agent }) => agent === name).map(({ model }) => model))],
    percent: shareOf(usage, result.usage).percent,
  }));
  return {
    result,
    task: titleOf(run),
    verdict: { ...verdictOf(result, status), status, tone: toneOfStatus(status) },
    facts: [
      // A report is for other people, so it names the folder and not its path.
      ...(spec ? [`signoff ${spec.kind} in ${path.basename(spec.repo)}`] : []),
      `${plural(result.rounds, 'round')} in ${duration(workingTime(journal))}`,
      ...(agents.length > 0 ? [spending(result.usage)] : []),
      `${new Date(run.startedAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
      `run ${run.runId}`,
    ],
    changes: await changesOf(run, result.changedFiles),
    comments: commentsOf(journal, result),
    steps: timelineOf(journal),
    agents,
    shareOf: shareOf(result.usage, result.usage).of,
  };
}
