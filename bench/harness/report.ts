import { markdownTable } from '../markdown.js';

export interface Target {
  text: string;
  /** Undefined when what it is compared with was not measured. */
  met: boolean | undefined;
}

export interface Row {
  label: string;
  /** One for each column. NaN or undefined where there is none. */
  values: readonly (number | undefined)[];
  digits?: number;
  target?: Target;
}

export const atMost = (limit: number, value: number, more = ''): Target => ({
  text: `${limit} or less${more}`,
  met: Number.isNaN(value) ? undefined : value <= limit,
});

/** The last value is Signoff's, and the first the floor's, which is no framework. */
export function firstAmongFrameworks(values: readonly number[]): Target {
  const peers = values.slice(1, -1);
  return { text: 'first of the frameworks', met: peers.length > 0 ? values.at(-1)! < Math.min(...peers) : undefined };
}

export const under = (limit: number, value: number): Target => ({ text: `under ${limit}`, met: value < limit });

export interface Figures {
  /** In Markdown. */
  table: string;
  /** A line for each target. They are shown in the terminal, and stay out of the docs. */
  verdicts: string[];
}

function verdict(label: string, { text, met }: Target): string {
  if (met === undefined) return `not measured: ${label} (${text})`;
  return `${met ? 'met' : 'MISSED'}: ${label} (${text})`;
}

export function figureTable(columns: readonly string[], rows: readonly Row[]): Figures {
  const line = ({ label, values, digits = 0 }: Row): string[] => [
    label,
    ...columns.map((_, index) => (Number.isFinite(values[index]) ? values[index]!.toFixed(digits) : '')),
  ];
  return {
    table: markdownTable([['', ...columns], ...rows.map(line)]),
    verdicts: rows.flatMap(({ label, target }) => (target ? [verdict(label, target)] : [])),
  };
}
