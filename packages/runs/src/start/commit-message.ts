import { clip, oneLine } from '@signoff/core';
import { type Journal, entriesOf, resultOf, startOf } from '@signoff/supervisor';
import { JOBS } from '@signoff/teams';
import { printable } from '../printable.js';
import type { JobSpec } from '../store/spec.js';

const MAX_SUBJECT_LENGTH = 72;
const MAX_PARAGRAPH_LENGTH = 2000;

/** The first sentence of a task, as a title. */
function subjectOf(task: string): string {
  const [firstLine = ''] = printable(task).trim().split('\n');
  const [sentence = ''] = firstLine.replace(/^#+\s+/, '').split(/(?<=\w\w\.)\s+(?=\p{Lu})/u);
  return oneLine(sentence.replace(/[.:]\s*$/, ''), MAX_SUBJECT_LENGTH);
}

/** What was asked, what the author says about it, and the evidence. The journal has hidden the secrets in all three. */
export function commitMessage(spec: JobSpec, journal: Journal): string {
  const { runId, summary, checks, reviews } = resultOf(journal);
  const task = (JOBS[spec.kind].title?.(spec) ?? startOf(journal).task).trim();
  const subject = subjectOf(task);
  const guidance = entriesOf(journal, 'answer').flatMap(({ message }) => message ?? []);
  const evidence = [
    ...checks.map((check) => `- ${check.name}: ${oneLine(check.summary, 200)}`),
    ...reviews.map(({ agent }) => `- ${agent}: approved`),
  ];
  const paragraphs = [
    subject,
    task.replace(/\.$/, '') === subject ? '' : task,
    ...guidance,
    summary,
    [`Evidence, from Signoff run ${runId}:`, ...(evidence.length > 0 ? evidence : ['- none was asked for'])].join('\n'),
  ];
  const texts = paragraphs.map((text) => printable(clip(text, MAX_PARAGRAPH_LENGTH)).trim());
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}
