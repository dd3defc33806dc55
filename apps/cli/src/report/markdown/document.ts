import { clip, plural } from '@signoff/core';
import { MARKS } from '../../view/style.js';
import type { Contents } from '../contents.js';
import { type Table, costTable, scoreTable } from '../tables.js';
import { changedFiles, checkDetails, diff, evidence, failingTests, openFindings, timeline } from './parts.js';
import { fence, folded, inline, quoted, table } from './text.js';

/** GitHub takes 65,536 characters in a pull request or a comment. This leaves room to close the last fold. */
const MAX_REPORT_LENGTH = 65_000;
const CUT = 'The rest is left out, so that this fits in a pull request. The HTML report has more.';
const MAX_OPEN_LINES = 12;
const MAX_OPEN_LENGTH = 1200;

/** Blocks, each whole in itself. With a `fold`, they are hidden under that title. */
interface Part {
  fold?: string;
  blocks: string[];
}

function open(title: string, ...blocks: string[]): Part {
  return { blocks: blocks.some(Boolean) ? [`### ${title}`, ...blocks] : [] };
}

const foldedTable = (fold: string, given: Table | undefined): Part => ({ fold, blocks: given ? [table(given)] : [] });

/** The start of a long text, with all of it in a fold. */
function prose(label: string, text: string): string[] {
  const whole = text.trim();
  const start = whole.split('\n', MAX_OPEN_LINES).join('\n').slice(0, MAX_OPEN_LENGTH).toWellFormed();
  if (start === whole) return [quoted(whole, MAX_OPEN_LENGTH)];
  return [quoted(`${start.trimEnd()} …`, 2 * MAX_OPEN_LENGTH), folded(`${label} in full`, quoted(whole, 4000))];
}

function partsOf(contents: Contents): Part[] {
  const { verdict, result, task, facts, steps } = contents;
  const reasons = verdict.why ? [verdict.why, ...verdict.more] : [];
  const approvals = result.unmet.flatMap(({ details, cure }) =>
    details ? [fence(clip(details, 10_000), 'diff'), cure ? `To allow it:\n\n${fence(cure)}` : ''] : [],
  );
  const summary = result.summary.trim() ? ['The author says:', ...prose('The summary', result.summary)] : [];
  return [
    { blocks: [`## ${MARKS[verdict.tone]} ${verdict.title}${verdict.why && ` (${inline(verdict.status)})`}`] },
    { blocks: [reasons.map((reason) => `- ${inline(reason)}`).join('\n')] },
    open('What and why', ...prose('The task', task), ...summary, changedFiles(contents)),
    open('Evidence', evidence(result)),
    open('Open findings', openFindings(result)),
    { fold: 'What is waiting for approval', blocks: approvals },
    { fold: "The Tester's failing tests", blocks: failingTests(result) },
    { fold: 'Output of the checks', blocks: checkDetails(result) },
    { fold: 'The diff, with every finding', blocks: diff(contents) },
    { fold: plural(result.rounds, 'round'), blocks: result.rounds > 0 ? [timeline(steps)] : [] },
    foldedTable('Scores', scoreTable(contents)),
    foldedTable('Cost by agent', costTable(contents)),
    { blocks: [inline(facts.join(' · '))] },
  ];
}

/** A pull request's description. What matters most comes first, since the end is what the limit cuts. */
export function markdownReport(contents: Contents): string {
  let report = '';
  for (const part of partsOf(contents)) {
    const blocks = part.blocks.filter(Boolean);
    let body = '';
    let isCut = false;
    for (const block of blocks) {
      isCut = report.length + body.length + block.length > MAX_REPORT_LENGTH;
      if (isCut) break;
      body += body ? `\n\n${block}` : block;
    }
    if (body) report += `${part.fold ? folded(part.fold, body) : body}\n\n`;
    if (isCut) return `${report}${CUT}\n`;
  }
  return report.slice(0, -1);
}
