// Literal tables, in tests and in source alike: a map, or a list of rows.
import { resolved, type Code, type MapCode } from '@signoff/ecosystems';
import { constantOf, isTrivial, isWord, type Value } from './values.js';

const LABEL_COLUMN = /^(name|title|label|id|desc|description|message|msg|comment)$/i;
const ANSWER_COLUMN = /expect|want|^out|result|answer/i;

export interface Row {
  key: Value[];
  answer: Value;
  code: Code;
}

/** A map whose keys are all words is a record, such as a set of options, unless it `isLookedUp`. */
export function rowsOf(table: Code, isLookedUp = false): Row[] {
  if (table.kind === 'list') return table.items.flatMap((item) => rowOf(item, columnsOf(resolved(item))));
  if (table.kind !== 'map') return [];
  const isRecord = table.entries.every(({ key }) => constantOf(key)?.atoms.every(isWord) ?? true);
  const hasTupleKeys = table.entries.some(({ key }) => key.kind === 'list');
  if (isRecord && !hasTupleKeys && !isLookedUp) return [];
  return table.entries.flatMap(({ key, value }) => rowOf(key, [key, value]));
}

/** The rows of a map of maps, which is looked up by two keys. */
export function nestedRowsOf(table: Code): Row[] {
  return (table.kind === 'map' ? table.entries : []).flatMap((outer) =>
    (outer.value.kind === 'map' ? outer.value.entries : []).flatMap(({ key, value }) =>
      rowOf(key, [outer.key, key, value]),
    ),
  );
}

/** Whether the code asks which of two values is larger, and never whether two are equal. */
export function comparesByOrder(codes: readonly Code[]): boolean {
  const operators = codes.flatMap((code) => (code.kind === 'operation' ? code.operator : []));
  return operators.some((operator) => /^[<>]=?( |$)/.test(operator)) && !operators.includes('==');
}

/** The answer comes last. */
function columnsOf(row: Code): Code[] {
  if (row.kind === 'list') return row.items;
  // Such as `pytest.param(5, 3, 2)`.
  if (row.kind === 'call') return row.args;
  if (row.kind !== 'map') return [];
  const isNamed = ({ key }: MapCode['entries'][number], name: RegExp): boolean =>
    key.kind === 'literal' && name.test(String(key.value));
  const columns = row.entries.filter((entry) => !isNamed(entry, LABEL_COLUMN));
  // A record that ends in a flag or a single character is a set of options.
  const last = columns.slice(-1).find(({ value }) => constantOf(value)?.atoms.every(isTrivial) === false);
  const answer = columns.find((entry) => isNamed(entry, ANSWER_COLUMN)) ?? last;
  return answer ? [...columns.filter((entry) => entry !== answer), answer].map(({ value }) => value) : [];
}

function rowOf(code: Code, columns: readonly Code[]): Row[] {
  const values = columns.map(constantOf);
  const answer = values.pop();
  const key = values.filter((value) => value !== undefined);
  return answer && key.length > 0 ? [{ key, answer, code }] : [];
}
