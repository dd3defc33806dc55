import type { Usage } from '@signoff/core';
import { count, dollars, scoreText } from '../view/figures.js';
import type { Contents } from './contents.js';

/** A heading row, then the others. The first `words` columns hold words, and the rest figures. */
export interface Table {
  rows: string[][];
  words: number;
}

export function costTable({ agents, result, shareOf }: Contents): Table | undefined {
  if (agents.length === 0) return undefined;
  const { cachedTokens, reasoningTokens } = result.usage;
  const columns = [
    ['Tokens in', 'inputTokens'],
    ...(cachedTokens ? ([['Cached', 'cachedTokens']] as const) : []),
    ['Tokens out', 'outputTokens'],
    ...(reasoningTokens ? ([['Reasoning', 'reasoningTokens']] as const) : []),
  ] as const;
  const figures = (usage: Usage): string[] => [
    ...columns.map(([, key]) => count(usage[key] ?? 0)),
    dollars(usage.costUsd),
  ];
  const rows = [
    ['Agent', 'Model', ...columns.map(([title]) => title), 'Cost', `Share of ${shareOf}`],
    ...agents.map(({ name, models, usage, percent }) => [name, models.join(', '), ...figures(usage), `${percent}%`]),
    ['Total', '', ...figures(result.usage), ''],
  ];
  return { rows, words: 2 };
}

export function scoreTable({ result: { scores = [], bestRound } }: Contents): Table | undefined {
  if (scores.length === 0) return undefined;
  const names = [...new Set(scores.flatMap(({ parts }) => Object.keys(parts)))];
  const rows = scores.map(({ round, score, parts }) => [
    `${round}${round === bestRound ? ' (best)' : ''}`,
    ...names.map((name) => (parts[name] === undefined ? '' : scoreText(parts[name]))),
    scoreText(score),
  ]);
  return { rows: [['Round', ...names, 'Score'], ...rows], words: 1 };
}
