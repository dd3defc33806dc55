// What the languages' outlines are built from.
import type { Code, MapCode, Scalar } from '../contracts/outline.js';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

export const literal = (line: number, value: Scalar): Code => ({ kind: 'literal', line, value });
export const name = (line: number, text: string): Code => ({ kind: 'name', line, name: text });
export const block = (line: number, parts: Code[]): Code => ({ kind: 'block', line, parts });
export const other = (line: number, parts: Code[] = []): Code => ({ kind: 'other', line, parts });

export function member(object: Code, property: Code | string): Code {
  const { line } = object;
  return { kind: 'member', line, object, property: typeof property === 'string' ? literal(line, property) : property };
}

export function operation(line: number, operator: string, operands: Code[]): Code {
  return { kind: 'operation', line, operator, operands };
}

export function assignment(target: Code, value: Code): Code {
  nameFunction(value, target.kind === 'member' ? target.property : target);
  return { kind: 'assignment', line: target.line, target, value };
}

export function map(line: number, entries: MapCode['entries']): Code {
  for (const { key, value } of entries) nameFunction(value, key);
  return { kind: 'map', line, entries };
}

/** A loop gives its variable each item in turn. */
export function loop(variable: Code, items: Code, body: Code): Code {
  return block(variable.line, [assignment(variable, member(items, other(items.line))), body]);
}

/** The usual escapes, so that both kinds of quotes give the same text. */
export function unescaped(text: string): string {
  return text.replace(/\\([ntr'"`\\])/g, (_match, letter: string) => ESCAPES[letter] ?? letter);
}

/** A function with no name of its own goes by what it is assigned to. */
function nameFunction(value: Code, label: Code): void {
  if (value.kind !== 'function' || value.name) return;
  if (label.kind === 'name') value.name = label.name;
  if (label.kind === 'literal') value.name = String(label.value);
}
