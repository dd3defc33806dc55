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

export const under = (limit: number, value: number): Target => ({ text: `under ${limit}`, met: value < limit });

export function figureTable(columns: readonly string[], rows: readonly Row[]): string {
  const line = ({ label, values, digits = 0, target }: Row): string[] => [
    label,
    ...columns.map((_, index) => (Number.isFinite(values[index]) ? values[index]!.toFixed(digits) : '')),
    target?.text ?? '',
    target ? { true: 'yes', false: '**no**', undefined: 'not measured' }[`${target.met}`] : '',
  ];
  return markdownTable([['', ...columns, 'Target', 'Met'], ...rows.map(line)]);
}
