import { createHash } from 'node:crypto';
import type { SgNode } from '@ast-grep/napi';
import { kindOf, parseSource, walk } from '@signoff/ecosystems';
import { javascript } from './javascript.js';
import type { Grammar, Mutant } from './mutant.js';
import { python } from './python.js';

const grammarOf = (path: string): Grammar => (path.endsWith('.py') ? python : javascript);
const lineStart = (text: string, index: number): string => text.slice(text.lastIndexOf('\n', index) + 1, index);

function placeOf(node: SgNode): Mutant['place'] {
  if (kindOf(node).endsWith('_statement')) return 'statement';
  const statement = node.ancestors().find((above) => kindOf(above) === 'expression_statement');
  return statement?.range().start.index === node.range().start.index ? 'leading' : 'expression';
}

/**
 * Every mutant of the file, in an order that depends on its text alone and takes the functions in turn,
 * so that the first few are a fair sample.
 */
export async function mutantsOf(path: string, text: string): Promise<Mutant[]> {
  const grammar = grammarOf(path);
  const byFunction = new Map<number | undefined, Map<string, Mutant>>();
  for (const visited of walk((await parseSource(path, text))!, (node) => grammar.skips(node))) {
    for (const [node, after] of grammar.changes[kindOf(visited)]?.(visited) ?? []) {
      if (!node || after === undefined || after === node.text()) continue;
      const { start, end } = node.range();
      const place = placeOf(node);
      // Python has no way to put a choice between statements after a colon or a semicolon.
      if (place === 'statement' && grammar === python && lineStart(text, start.index).trim() !== '') continue;
      if (/^assignment$|splat$/.test(kindOf(node))) continue;
      const owner = node
        .ancestors()
        .findLast((above) => grammar.isFunction.test(kindOf(above)))
        ?.id();
      const key = createHash('sha256').update(`${start.index} ${end.index} ${after}`).digest('hex');
      const mutant = { start: start.index, end: end.index, line: start.line + 1, before: node.text(), after, place };
      byFunction.set(owner, (byFunction.get(owner) ?? new Map<string, Mutant>()).set(key, mutant));
    }
  }
  const byKey = (a: { key: string }, b: { key: string }): number => (a.key < b.key ? -1 : 1);
  return [...byFunction.values()]
    .flatMap((group) =>
      [...group]
        .map(([key, mutant]) => ({ key, mutant }))
        .sort(byKey)
        .map((entry, turn) => ({ ...entry, turn })),
    )
    .sort((a, b) => a.turn - b.turn || byKey(a, b))
    .map(({ mutant }) => mutant);
}

/** A way to write mutants into the file. */
export interface Form {
  /** Behaves as the original, and differs from it in text wherever a mutant does. */
  decoy: string;
  mutated(mutant: Mutant): string;
}

/**
 * Each mutant is a choice between the new code and the old, and the decoy has every choice, all set to the old.
 * So a test that only reads the source either passes on a mutant or fails on the decoy, and earns nothing.
 */
export function choiceForm(path: string, text: string, mutants: readonly Mutant[]): Form {
  const grammar = grammarOf(path);
  function render(chosen: readonly Mutant[], on: boolean): string {
    const outermostFirst = (a: Mutant, b: Mutant): number =>
      a.start - b.start || b.end - a.end || Number(b.place === 'statement') - Number(a.place === 'statement');
    const waiting = chosen.toSorted(outermostFirst);
    const between = (from: number, to: number): string => {
      const next = waiting[0];
      if (!next || next.end > to) return text.slice(from, to);
      waiting.shift();
      const choice = grammar.choice(next, between(next.start, next.end), on, lineStart(text, next.start));
      return text.slice(from, next.start) + choice + between(next.end, to);
    };
    return grammar.header(between(0, text.length));
  }
  return { decoy: render(mutants, false), mutated: (mutant) => render([mutant], true) };
}

/** For a test command that checks the formatting first, and so refuses choices. It stops only tests that hash. */
export function plainForm(path: string, text: string): Form {
  return {
    decoy: `${text}${text.endsWith('\n') ? '' : '\n'}${grammarOf(path).comment} Unchanged.\n`,
    mutated: ({ start, end, after }) => text.slice(0, start) + after + text.slice(end),
  };
}
