import { cutShort } from '../result/result.js';
import { type Entry, entriesOf, isAuthorTurn } from '../rules/index.js';
import type { ViewContext } from './view.js';
import { checkReport, fenced, fileList, joinLines, opening, quote, turnMessage } from './format.js';

/** With no subject, the authors' latest words are the work, so they are shown whole. */
function writtenWork({ state }: ViewContext): string[] {
  const turns = state.journal.filter(isAuthorTurn);
  const latest = turns.filter((turn) => turn === turns.findLast(({ agent }) => agent === turn.agent));
  return latest.map((turn) => `[the work to review, by ${turn.agent}]\n${quote(turn.summary, Infinity)}`);
}

function change({ state, diff = '', part, changedFiles }: ViewContext): string[] {
  const turn = state.journal.findLast(isAuthorTurn);
  const claim =
    turn &&
    joinLines(
      `[${turn.agent}'s summary: a claim, not evidence]`,
      quote(turn.summary),
      cutShort(turn) && `${turn.agent} ${cutShort(turn)}, so the work may be incomplete.`,
    );
  const heading = part
    ? `[the change to review, part ${part.number} of ${part.count}] Judge this part. The others are reviewed separately; read their files if you need them.`
    : '[the change to review: the whole diff since the start]';
  const files = changedFiles.length > 0 && `Changed files: ${fileList(changedFiles)}`;
  return [...(claim ? [claim] : []), joinLines(heading, files, fenced(diff, 'diff'))];
}

/** The task, its own earlier findings, the analysis of those it follows, the checks and the real diff. */
export function reviewerView(context: ViewContext): string[] {
  const { agent, roster, state } = context;
  const { journal, revision } = state;
  const earlier = (entry: Entry): string[] => {
    if (entry.type === 'answer' && entry.message) return [`[guidance from the user]\n${entry.message}`];
    return entry.type === 'turn' && entry.agent === agent && entry.verdict ? [turnMessage(entry, agent)] : [];
  };
  const follows = roster.find(({ name }) => name === agent)?.after ?? [];
  const analyses = entriesOf(journal, 'turn')
    .filter((turn) => follows.includes(turn.agent) && turn.revision === revision && turn.verdict)
    .map((turn) => turnMessage(turn, agent));
  const checks = Object.entries(state.checks).flatMap(([name, result]) =>
    result
      ? [
          joinLines(
            checkReport(name, result),
            result.approval && 'The user will be asked to allow this. Judge whether the task calls for it.',
          ),
        ]
      : [],
  );
  return [
    ...opening(journal),
    ...journal.flatMap(earlier),
    ...analyses,
    ...(checks.length > 0 ? [joinLines('[checks, run on exactly this work]', ...checks)] : []),
    ...(context.diff === undefined ? writtenWork(context) : change(context)),
  ];
}
