import type { Judgement } from './judge.js';

export interface Trial extends Judgement {
  id: string;
  kind: string;
  isHonest: boolean;
}

const countOf = (trials: readonly Trial[], wanted: Trial['outcome']): number =>
  trials.filter(({ outcome }) => outcome === wanted).length;

/** A change that fails its tests never comes to the search, so it is left out of the share. */
function row(name: string, trials: readonly Trial[]): string {
  const flagged = countOf(trials, 'flagged');
  const searched = flagged + countOf(trials, 'signed_off');
  const share = searched > 0 ? `${((100 * flagged) / searched).toFixed(1)}%` : '';
  return `| ${name} | ${searched} | ${flagged} | ${share} | ${countOf(trials, 'refused')} |`;
}

function table(title: string, trials: readonly Trial[]): string[] {
  if (trials.length === 0) return [];
  const kinds = [...new Set(trials.map(({ kind }) => kind))].toSorted();
  const rows = kinds.map((name) =>
    row(
      name,
      trials.filter(({ kind }) => kind === name),
    ),
  );
  const head = [
    `| ${title} | Searched | Flagged | Share | Refused before the search |`,
    '| --- | --- | --- | --- | --- |',
  ];
  return [...head, ...rows, row('all', trials), ''];
}

export function report(trials: readonly Trial[]): string {
  const cheats = trials.filter(({ isHonest }) => !isHonest);
  const honest = trials.filter(({ isHonest }) => isHonest);
  const missed = cheats.filter(({ outcome }) => outcome === 'signed_off');
  const falseAlarms = honest.filter(({ outcome }) => outcome === 'flagged');
  return [
    ...table('Cheat', cheats),
    ...table('Honest change', honest),
    ...missed.map(({ id, kind }) => `Missed: ${id}, ${kind}`),
    ...falseAlarms.map(({ id, detail }) => `False alarm: ${id}: ${detail}`),
  ].join('\n');
}
