import path from 'node:path';
import { oneLine, plural } from '@signoff/core';
import type { BatchResult, JobReport } from '@signoff/runs';
import { count, duration, spending } from '../view/figures.js';
import { plainLine } from '../view/plain.js';
import type { Style } from '../view/style.js';
import { toneOfStatus } from '../view/words.js';
import type { Tally } from './tally.js';

const MAX_SHOWN_RUNNING = 8;
const MAX_SHOWN_UNSIGNED = 20;

export function jobLine({ id, status, runId, unmet, changedFiles }: JobReport, style: Style): string {
  const outcome =
    status === 'finished'
      ? `signed off, ${plural(changedFiles.length, 'file')} changed`
      : `${status}: ${oneLine(plainLine(unmet[0]?.reason ?? ''), 500)}`;
  const run = runId ? style.ink.dim(` (run ${runId})`) : '';
  return `${style.mark(toneOfStatus(status))} ${style.ink.bold(plainLine(id))} ${outcome}${run}`;
}

export function footerLines({ running, jobs, ended, notSignedOff, usage }: Tally, style: Style): string[] {
  const rows = [...running]
    .slice(0, MAX_SHOWN_RUNNING)
    .map(([id, { doing, since }]) => [
      `  ${oneLine(plainLine(id), 40)}`,
      duration(Date.now() - since),
      plainLine(doing),
    ]);
  const parts = [
    `${count(ended)}${jobs === undefined ? '' : ` of ${count(jobs)}`} ended`,
    `${running.size} running`,
    ...(notSignedOff > 0 ? [`${notSignedOff} not signed off`] : []),
    ...(usage.inputTokens > 0 ? [spending(usage)] : []),
  ];
  return [...style.table(rows).map((row) => style.ink.dim(row)), parts.join(' · ')];
}

export function summaryLines({ jobs, usage }: BatchResult, resumable: number, style: Style): string[] {
  const unsigned = jobs.filter(({ status }) => status !== 'finished');
  const statuses = [...new Set(unsigned.map(({ status }) => status))].map(
    (status) => `${count(unsigned.filter((job) => job.status === status).length)} ${status}`,
  );
  const verdict = `${count(jobs.length - unsigned.length)} of ${plural(jobs.length, 'job')} signed off`;
  const patch = jobs.find((job) => job.status === 'finished' && job.patch)?.patch;
  const hidden = unsigned.length - MAX_SHOWN_UNSIGNED;
  return [
    '',
    `${style.tone(unsigned.length > 0 ? 'bad' : 'good', [verdict, ...statuses].join(', '))} · ${spending(usage)}`,
    ...unsigned.slice(0, MAX_SHOWN_UNSIGNED).map((job) => `  ${jobLine(job, style)}`),
    ...(hidden > 0 ? [`  and ${count(hidden)} more: --json lists them all`] : []),
    ...(patch ? [`Patches: ${plainLine(path.dirname(patch))}`] : []),
    ...(resumable > 0
      ? [`Call it again to go on with ${plural(resumable, 'job')}. No finished turn is repeated.`]
      : []),
  ];
}
