import type { SyntaxNode } from '../contracts/syntax.js';

type MaybeNode = SyntaxNode | null | undefined;

export const kindOf = (node: MaybeNode): string => String(node?.kind() ?? '');

export const fieldOf = (node: MaybeNode, name: string): SyntaxNode | undefined =>
  node?.field(name as never) ?? undefined;

/** The named children, without comments. */
export const childrenOf = (node: MaybeNode): SyntaxNode[] =>
  node?.children().filter((child) => child.isNamed() && kindOf(child) !== 'comment') ?? [];

/** The line on which the node starts, counted from 1. */
export const lineOf = (node: SyntaxNode): number => node.range().start.line + 1;

/** Every named node in source order, leaving out those that `skip` takes, with all inside them. */
export function* walk(root: SyntaxNode, skip: (node: SyntaxNode) => boolean = () => false): Generator<SyntaxNode> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (skip(node)) continue;
    yield node;
    for (const child of childrenOf(node).reverse()) waiting.push(child);
  }
}
