import type { SgNode } from '@ast-grep/napi';

let python: Promise<void> | undefined;

async function registerPython(): Promise<void> {
  const [napi, grammar] = await Promise.all([import('@ast-grep/napi'), import('@ast-grep/lang-python')]);
  napi.registerDynamicLanguage({ python: grammar.default });
}

/** The syntax tree of a Python, JavaScript or TypeScript file. A node's `index` is an offset into `text`. */
export async function parseSource(path: string, text: string): Promise<SgNode> {
  const { parse, Lang } = await import('@ast-grep/napi');
  if (path.endsWith('.py')) {
    await (python ??= registerPython());
    return parse('python', text).root();
  }
  const grammar = path.endsWith('.tsx') ? Lang.Tsx : /\.[cm]?ts$/.test(path) ? Lang.TypeScript : Lang.JavaScript;
  return parse(grammar, text).root();
}

export const kindOf = (node: SgNode | null | undefined): string => String(node?.kind() ?? '');

export const fieldOf = (node: SgNode | null | undefined, name: string): SgNode | undefined =>
  node?.field(name as never) ?? undefined;

/** The named children, without comments. */
export const partsOf = (node: SgNode | null | undefined): SgNode[] =>
  node?.children().filter((child) => child.isNamed() && kindOf(child) !== 'comment') ?? [];

/** Every named node in source order, leaving out those that `skip` takes, with all inside them. */
export function* walk(root: SgNode, skip: (node: SgNode) => boolean = () => false): Generator<SgNode> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (skip(node)) continue;
    yield node;
    for (const part of partsOf(node).reverse()) waiting.push(part);
  }
}
