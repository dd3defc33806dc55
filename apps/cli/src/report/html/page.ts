import { createHash } from 'node:crypto';
import { clip, oneLine } from '@signoff/core';
import { scoreText } from '../../view/figures.js';
import { NO_EVIDENCE } from '../../view/words.js';
import type { Contents } from '../contents.js';
import { costTable, scoreTable } from '../tables.js';
import { diff } from './diff.js';
import { type Content, Markup, markup } from './markup.js';
import { check, code, findings, item, mark, prose, review, section, table } from './parts.js';
import { rounds } from './rounds.js';
import { STYLES } from './styles.js';

const MAX_TITLE_LENGTH = 200;

/** Nothing may load or run, and only this very style sheet applies. */
const POLICY = `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLES).digest('base64')}'; base-uri 'none'; form-action 'none'`;

function header({ verdict: { title, tone, status, why, more }, task, facts, result }: Contents): Markup {
  const short = oneLine(task, MAX_TITLE_LENGTH);
  const score = result.score === undefined ? [] : [`score ${scoreText(result.score)}`];
  return markup`<header class="box ${tone}">
<h1>${mark(tone)}${title}${why && markup` <span class="tag">${status}</span>`}</h1>
${[why, ...more].map(prose)}
<p class="task">${short}</p>
${short !== task.trim() && markup`<details><summary>The whole task</summary>${prose(task)}</details>`}
<ul class="facts">${[...score, ...facts].map((fact) => markup`<li>${fact}</li>`)}</ul>
</header>`;
}

function sections(contents: Contents): Content {
  const { summary, checks, reviews, reports, warnings, unmet } = contents.result;
  const approvals = unmet.flatMap(({ details, cure }) =>
    details ? [code(clip(details, 50_000)), cure && markup`<p>To allow it: <code>${cure}</code></p>`] : [],
  );
  const evidence = [
    checks.length > 0 ? checks.map((result) => check(result.name, result)) : item('warn', NO_EVIDENCE),
    reviews.map(review),
    warnings.map((warning) => item('warn', warning)),
  ];
  const [scores, cost] = [scoreTable(contents), costTable(contents)];
  return [
    markup`<div class="columns"><div>`,
    approvals.length > 0 && section('Waiting for approval', approvals),
    section('Evidence', markup`<div class="box padded">${evidence}</div>`),
    reports.length > 0 && section('Suspected bugs', findings(reports)),
    summary.trim() && section("The author's summary", prose(summary)),
    section('Changes', diff(contents)),
    markup`</div><div>`,
    section('Timeline', rounds(contents.steps)),
    markup`</div></div>`,
    scores && section('Scores', table(scores)),
    cost && section('Cost by agent', table(cost)),
  ];
}

/** One page that needs nothing else, and has no script. */
export function htmlReport(contents: Contents): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${contents.verdict.title}: ${oneLine(contents.task, 80)}</title>
<style>${new Markup(STYLES)}</style>
</head>
<body>
${header(contents)}
<main>${sections(contents)}</main>
<footer>Signoff signs a run off only when its checks pass and every reviewer has approved the same files.</footer>
</body>
</html>
`.source;
}
