import { clip } from '@signoff/core';
import { MARKS } from '../../view/style.js';
import { NO_EVIDENCE } from '../../view/words.js';
import type { Contents } from '../contents.js';
import { costTable, scoreTable } from '../tables.js';
import { check, diff, findings, review, timeline } from './parts.js';
import { fence, inline, quoted, table } from './text.js';

/** GitHub takes 65,536 characters in a pull request or a comment. */
const MAX_REPORT_LENGTH = 65_000;
const CUT = 'The rest is left out, so that this fits in a pull request. The HTML report has more.';

const section = (title: string, blocks: (string | undefined)[]): (string | undefined)[] =>
  blocks.some(Boolean) ? [`### ${title}`, ...blocks] : [];

/** For a pull request. What matters most comes first, since the end is what a limit cuts. */
export function markdownReport(contents: Contents): string {
  const { verdict, result, task, facts, steps } = contents;
  const { checks, reviews, warnings, unmet } = result;
  const [scores, cost] = [scoreTable(contents), costTable(contents)];
  const approvals = unmet.flatMap(({ details, cure }) =>
    details ? [fence(clip(details, 10_000), 'diff'), cure && `To allow it:\n\n${fence(cure)}`] : [],
  );
  const blocks = [
    `## ${MARKS[verdict.tone]} ${verdict.title}${verdict.why && ` (${inline(verdict.status)})`}`,
    verdict.why && [verdict.why, ...verdict.more].map((reason) => `- ${inline(reason)}`).join('\n'),
    quoted(task, 2000),
    inline(facts.join(' · ')),
    ...section('Waiting for approval', approvals),
    ...section('Evidence', [
      ...(checks.length > 0 ? checks.flatMap((each) => check(each.name, each)) : [NO_EVIDENCE]),
      ...reviews.flatMap(review),
      ...warnings.map((warning) => `${MARKS.warn} ${inline(warning)}`),
    ]),
    ...section('Suspected bugs', [findings(result.reports)]),
    ...section("The author's summary", [quoted(result.summary, 4000)]),
    ...section('Scores', [scores && table(scores)]),
    ...section('Cost by agent', [cost && table(cost)]),
    ...section('Changes', diff(contents)),
    ...section('Timeline', timeline(steps)),
  ];
  let report = '';
  for (const block of blocks) {
    if (!block) continue;
    if (report.length + block.length > MAX_REPORT_LENGTH) return `${report}${CUT}\n`;
    report += `${block}\n\n`;
  }
  return report.slice(0, -1);
}
