import { createHash } from 'node:crypto';
import {
  ECOSYSTEMS,
  type Mutant,
  type Mutations,
  type SyntaxNode,
  fieldOf,
  kindOf,
  lineOf,
  parseSource,
  parserFor,
  walk,
} from '@signoff/ecosystems';

export const MUTATED_LANGUAGES = ECOSYSTEMS.flatMap(({ name, mutations }) => (mutations ? name : [])).join(' or ');

/** How bugs are planted in the file, if its language has a way. */
export function mutationsFor(path: string): Mutations | undefined {
  const mutations = parserFor(path)?.mutations;
  return mutations?.skippedFiles?.test(path) ? undefined : mutations;
}

const lineUpTo = (text: string, index: number): string => text.slice(text.lastIndexOf('\n', index) + 1, index);

function positionOf(node: SyntaxNode): Mutant['position'] {
  if (kindOf(node).endsWith('_statement')) return 'statement';
  const statement = node.ancestors().find((above) => kindOf(above) === 'expression_statement');
  return statement?.range().start.index === node.range().start.index ? 'leading' : 'expression';
}

/** A function that has no name of its own goes by what it is assigned to. */
function nameOf(definition: SyntaxNode): string {
  const owner = definition.parent();
  const name = fieldOf(definition, 'name') ?? fieldOf(owner, 'name') ?? fieldOf(owner, 'left') ?? fieldOf(owner, 'key');
  return name?.text().split('.').at(-1) ?? '';
}

/** The first of each list, then the second of each, and so on. */
export function takeInTurn<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const numbered = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })));
  return numbered.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}

/**
 * Every mutant of the file, in an order that depends on its text alone and takes the functions in turn,
 * so that the first few are a fair sample.
 */
export async function mutantsOf(path: string, text: string, { subtle = false } = {}): Promise<Mutant[]> {
  const mutations = mutationsFor(path);
  const root = await parseSource(path, text);
  if (!mutations || !root) return [];

  const byHash = new Map<string, { mutant: Mutant; functionId?: number }>();
  for (const visited of walk(root, (node) => mutations.skips(node, subtle))) {
    const subtleOnes = (subtle && mutations.subtleReplacements?.[kindOf(visited)]?.(visited)) || [];
    for (const replacement of [...(mutations.replacements[kindOf(visited)]?.(visited) ?? []), ...subtleOnes]) {
      const [node, after, effect] = replacement;
      if (!node || after === undefined || after === node.text()) continue;
      const start = node.range().start.index;
      const end = node.range().end.index;
      if (mutations.canReplace?.(node, lineUpTo(text, start)) === false) continue;
      const outermostFunction = node.ancestors().findLast((above) => mutations.functionKinds.test(kindOf(above)));
      const mutant: Mutant = {
        start,
        end,
        line: lineOf(node),
        before: node.text(),
        after,
        effect,
        position: positionOf(node),
        functionName: outermostFunction && nameOf(outermostFunction),
        isSubtle: subtleOnes.includes(replacement),
      };
      const hash = createHash('sha256').update(`${start} ${end} ${after}`).digest('hex');
      byHash.set(hash, { mutant, functionId: outermostFunction?.id() });
    }
  }

  const byFunction = new Map<number | undefined, Mutant[]>();
  for (const [, { mutant, functionId }] of [...byHash].sort(([a], [b]) => a.localeCompare(b))) {
    const group = byFunction.get(functionId) ?? [];
    group.push(mutant);
    byFunction.set(functionId, group);
  }
  return takeInTurn([...byFunction.values()]);
}

/** A way to write mutants into a file. */
export interface MutantWriter {
  /** Behaves as the original, and differs from it in text wherever a mutant does. */
  decoy: string;
  mutated(mutant: Mutant): string;
}

function outermostFirst(a: Mutant, b: Mutant): number {
  return a.start - b.start || b.end - a.end || Number(b.position === 'statement') - Number(a.position === 'statement');
}

/**
 * Each mutant is a choice between the new code and the old, and the decoy has every choice, all set to the old.
 * So a test that only reads the source either passes on a mutant or fails on the decoy, and earns nothing.
 */
export function choiceWriter(path: string, text: string, mutants: readonly Mutant[]): MutantWriter {
  const { choice, silenceTools } = mutationsFor(path) ?? {};
  if (!choice) return plainWriter(path, text);

  const write = (chosen: readonly Mutant[], on: boolean): string => {
    const waiting = chosen.toSorted(outermostFirst);
    const between = (from: number, to: number): string => {
      const next = waiting[0];
      if (!next || next.end > to) return text.slice(from, to);
      waiting.shift();
      const original = between(next.start, next.end);
      return (
        text.slice(from, next.start) + choice(next, original, on, lineUpTo(text, next.start)) + between(next.end, to)
      );
    };
    const written = between(0, text.length);
    return silenceTools?.(written) ?? written;
  };
  return { decoy: write(mutants, false), mutated: (mutant) => write([mutant], true) };
}

/** For a test command that checks the formatting first, and so refuses choices. It stops only tests that hash. */
export function plainWriter(path: string, text: string): MutantWriter {
  const lineEnd = text.endsWith('\n') ? '' : '\n';
  return {
    decoy: `${text}${lineEnd}${parserFor(path)?.syntax?.lineComment} Unchanged.\n`,
    mutated: ({ start, end, after }) => text.slice(0, start) + after + text.slice(end),
  };
}
