import type { DynamicLangRegistrations } from '@ast-grep/napi';
import type { Ecosystem } from './contracts/ecosystem.js';
import type { Grammar, SyntaxNode } from './contracts/syntax.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { kindOf, lineOf } from './shared/syntax-nodes.js';

const grammarsOf = ({ syntax }: Ecosystem): readonly Grammar[] => syntax?.grammars ?? [];

/** The ecosystem that has a grammar for the file. */
export function parserFor(path: string): Ecosystem | undefined {
  return ECOSYSTEMS.find((ecosystem) => grammarsOf(ecosystem).some(({ files }) => files.test(path)));
}

export function grammarFor(path: string): Grammar | undefined {
  return ECOSYSTEMS.flatMap(grammarsOf).find(({ files }) => files.test(path));
}

// Named by a variable, so that a user's bundler leaves this native module alone.
const AST_GREP = '@ast-grep/napi';
const loadAstGrep = (): Promise<typeof import('@ast-grep/napi')> => import(AST_GREP);

let registered: Promise<void> | undefined;

/** ast-grep takes all its added grammars in one call, once in a process. */
async function registerGrammars(): Promise<void> {
  const registrations: DynamicLangRegistrations = {};
  for (const grammar of ECOSYSTEMS.flatMap(grammarsOf)) {
    if (grammar.load) registrations[grammar.name] = (await grammar.load()).default;
  }
  const { registerDynamicLanguage } = await loadAstGrep();
  registerDynamicLanguage(registrations);
}

/**
 * The file's syntax tree, or undefined if no ecosystem has a grammar for it.
 * Broken source still gives a tree, in which what could not be read is a node of kind `ERROR`.
 */
export async function parseSource(path: string, text: string): Promise<SyntaxNode | undefined> {
  const grammar = grammarFor(path);
  if (!grammar) return undefined;
  if (grammar.load) await (registered ??= registerGrammars());
  const { parse } = await loadAstGrep();
  return parse(grammar.name, text).root();
}

/** The line of the first syntax error. Undefined if there is none, or no grammar for the file. */
export async function syntaxErrorLine(path: string, text: string): Promise<number | undefined> {
  const syntax = parserFor(path)?.syntax;
  const waiting = (await parseSource(path, text))?.children().reverse() ?? [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const { start, end } = node.range();
    // The parser makes up an empty node for a token that is missing.
    if (kindOf(node) === 'ERROR' || start.index === end.index || syntax?.isInvalid?.(node)) return lineOf(node);
    for (const child of node.children().reverse()) waiting.push(child);
  }
  return undefined;
}
