import { shellQuote } from '@signoff/core/system';
import type { JobSpec, StoredRun } from '@signoff/runs';
import { currentRevision } from '@signoff/supervisor';
import { JOBS } from '@signoff/teams';
import { tokensOf } from './figures.js';
import { onlyAnswers, onlyJudges } from './stored.js';

export type NextStep = [command: string, purpose: string];

/** The flags that lead a new command to the same folder, tests and models. */
function sameSetUp({ repo, config, settings }: JobSpec): string {
  const { baseUrl, model, models = {}, test, security, tester } = settings;
  const flags = [
    repo !== process.cwd() && `--repo ${shellQuote(repo)}`,
    config && `--config ${shellQuote(config)}`,
    baseUrl && `--base-url ${shellQuote(baseUrl)}`,
    model && `--model ${shellQuote(model)}`,
    ...Object.entries(models).map(([role, id]) => `--model ${shellQuote(`${role}=${id}`)}`),
    test === false ? '--no-tests' : test && `--test ${shellQuote(test)}`,
    security && '--security',
    tester && '--tester',
  ];
  return flags.map((flag) => (flag ? ` ${flag}` : '')).join('');
}

/** Twice what is spent, for each budget that is. */
function largerBudgets({ spec, result: { usage } }: StoredRun): string {
  const { budgetTokens = Infinity, budgetUsd = Infinity } = spec?.settings ?? {};
  const cost = usage.costUsd ?? 0;
  const tokens = tokensOf(usage) >= budgetTokens ? ` --budget-tokens ${2 * tokensOf(usage)}` : '';
  return tokens + (cost >= budgetUsd ? ` --budget-usd ${Math.ceil(200 * cost) / 100}` : '');
}

function waysToContinue(run: StoredRun, spec: JobSpec): NextStep[] {
  const resume = `signoff resume ${run.runId}`;
  const guide: NextStep[] = onlyJudges(run) ? [] : [[`${resume} --message "..."`, 'go on with your guidance']];
  switch (run.status) {
    case 'needs_approval': {
      const flags = run.result.unmet.flatMap(({ cure }) => cure || []);
      return [[[resume, ...flags].join(' '), flags.length > 0 ? 'allow it' : 'answer in a terminal'], ...guide];
    }
    case 'rejected': {
      // A reviewer's rejection stands for the rest of its run, so a review starts anew.
      const anew = `signoff ${spec.kind}${spec.base ? ` --base ${shellQuote(spec.base)}` : ''}${sameSetUp(spec)}`;
      return [[JOBS[spec.kind]?.modelFree ? resume : anew, 'judge it again, once fixed']];
    }
    case 'max_rounds':
      return [[resume, 'go on with more rounds'], ...guide];
    case 'stalled':
    case 'gave_up':
      return guide.length > 0 ? guide : [[resume, 'try again']];
    case 'over_budget':
      return [[resume + largerBudgets(run), 'go on with a larger budget']];
    case 'failed':
      return [[resume, 'go on, once the cause is fixed']];
    case 'cancelled':
    case 'interrupted':
      return [[resume, 'go on from where it stopped']];
    case 'running':
      return [[`signoff show ${run.runId}`, 'look again']];
    case 'finished':
      return onlyAnswers(run) ? [[`${resume} --message "..."`, 'ask a follow-up']] : [];
    default:
      return [];
  }
}

function takeOrLeave({ runId, isolation, journal, result: { branch } }: StoredRun): NextStep {
  const isInFolder = !isolation || isolation.applied?.revision === currentRevision(journal);
  if (isInFolder) return [`signoff undo ${runId}`, 'take it back'];
  if (branch) return [`git switch ${shellQuote(branch.name)}`, 'go to its branch'];
  return [`signoff apply ${runId}`, 'bring it into your folder'];
}

/** The commands that make sense now, the likeliest first. */
export function nextSteps(run: StoredRun, changed: boolean): NextStep[] {
  const { runId, spec, status } = run;
  const steps = spec ? waysToContinue(run, spec) : [];
  const authored = spec && changed && !onlyJudges(run) && status !== 'running';
  if (authored) steps.push([`signoff show ${runId} --patch`, 'read the change'], takeOrLeave(run));
  if (changed && (status === 'finished' || status === 'rejected'))
    steps.push([`signoff report ${runId} --out report.html`, 'show it to others']);
  return steps;
}
