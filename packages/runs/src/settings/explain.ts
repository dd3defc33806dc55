import { closest, distance } from 'fastest-levenshtein';
import type * as z from 'zod';

type Issue = z.core.$ZodIssue;

/** ` Did you mean "x"?` when one of `known` is near, in any spelling of its case and dashes. */
export function suggestion(given: string, known: readonly string[]): string {
  const plain = (word: string): string => word.toLowerCase().replace(/[-_]/g, '');
  if (known.length === 0) return '';
  const near = closest(plain(given), known.map(plain));
  if (distance(plain(given), near) > Math.max(2, near.length / 3)) return '';
  return ` Did you mean "${known.find((word) => plain(word) === near)}"?`;
}

const NESTED_KEYS = [
  'instructions',
  'model',
  'input',
  'output',
  'cached',
  'command',
  'args',
  'url',
  'headers',
  'readOnly',
];

/** A line for each problem. `keys` are the valid top-level ones, and `label` spells one as the user would have. */
export function explain(
  issues: readonly Issue[],
  keys: readonly string[],
  label = (key: string): string => `"${key}"`,
): string[] {
  return issues.flatMap((issue) => {
    const place = issue.path.map(String).join('.');
    if (issue.code === 'unrecognized_keys') {
      const known = place ? NESTED_KEYS : keys;
      return issue.keys.map((key) => `unknown key "${place ? `${place}.` : ''}${key}".${suggestion(key, known)}`);
    }
    const inner =
      issue.code === 'invalid_union' ? issue.errors.flat() : issue.code === 'invalid_key' ? issue.issues : [];
    const messages =
      inner.length > 0 ? inner.map(({ path, message }) => [...path.map(String), message].join(': ')) : [issue.message];
    return [
      `${place ? `${label(place)}: ` : ''}${[...new Set(messages)].join(', or ').replaceAll('Invalid input: ', '')}`,
    ];
  });
}
