import { fenced } from '@signoff/core';
import { cutShort } from '../result/result.js';
import { type Entry, type TurnEntry, entriesOf, isAuthorTurn, startOf } from '../rules/index.js';
import { type ViewContext, onlyPrepares } from './view.js';
import {
  answerMessage,
  checkReport,
  fileList,
  instructionMessage,
  joinLines,
  opening,
  planMessage,
  quote,
  transcript,
  turnMessage,
} from './format.js';

function latestAuthorTurns({ state, plan }: ViewContext): TurnEntry[] {
  const turns = state.journal.filter(isAuthorTurn).filter(({ agent }) => agent !== plan?.by);
  return turns.filter((turn) => turn === turns.findLast(({ agent }) => agent === turn.agent));
}

const background = ({ agent, summary }: TurnEntry): string =>
  `[what ${agent} said: background, not the work to review]\n${quote(summary)}`;

/** With no subject, the authors' latest words are the work. */
function writtenWork(context: ViewContext): string[] {
  const turns = latestAuthorTurns(context);
  return turns.map((turn) => {
    const prepared = turn !== turns.at(-1) && (turn.handOff || onlyPrepares(turn.agent, context));
    return prepared ? background(turn) : `[the work to review, by ${turn.agent}]\n${quote(turn.summary)}`;
  });
}

function claim(turn: TurnEntry): string {
  const what = turn.output === undefined ? 'summary: a claim, not evidence' : 'result: judge it along with the change';
  return joinLines(
    `[${turn.agent}'s ${what}]`,
    quote(turn.summary),
    cutShort(turn) && `${turn.agent} ${cutShort(turn)}, so the work may be incomplete.`,
  );
}

function change(context: ViewContext): string[] {
  const { agent, roster, diff = '', part, changedFiles } = context;
  const isTester = roster.some(({ name, triesTests }) => name === agent && triesTests);
  const turns = isTester ? [] : latestAuthorTurns(context);
  const said = turns.map((turn) => (turn === turns.at(-1) ? claim(turn) : background(turn)));
  const heading = part
    ? `[the change to review, part ${part.number} of ${part.count}] Judge this part. The others are reviewed separately; read their files if you need them.`
    : '[the change to review: the whole diff since the start]';
  const files = changedFiles.length > 0 && `Changed files: ${fileList(changedFiles)}`;
  return [...said, joinLines(heading, files, context.outsideEdits, fenced(diff, 'diff'))];
}

/** The task, its own earlier findings, the analysis of those it follows, the checks and the real diff. */
export function reviewerView(context: ViewContext): string[] {
  const { agent, roster, state } = context;
  const { journal, revision } = state;
  const earlier = (entry: Entry): string[] => {
    const answer = entry.type === 'answer' && answerMessage(entry, journal);
    if (answer) return [answer];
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
  // Quoted, as a reviewer would take the assistant's messages for its own.
  const { conversation } = startOf(journal);
  const route = entriesOf(journal, 'route').at(-1);
  const instruction = route && instructionMessage(route, agent);
  return [
    ...(conversation ? [`[the conversation before the task]\n${transcript(conversation)}`] : []),
    ...opening(journal),
    ...planMessage(journal, context),
    ...journal.flatMap(earlier),
    ...analyses,
    ...(instruction ? [instruction] : []),
    ...(checks.length > 0 ? [joinLines('[checks, run on exactly this work]', ...checks)] : []),
    ...(context.diff === undefined ? writtenWork(context) : change(context)),
  ];
}
