import type { SyntaxNode } from '../../contracts/syntax.js';
import { fieldOf, kindOf, childrenOf } from '../../shared/syntax-nodes.js';
import { type Facts, unquoted } from './facts.js';

export type Condition<Subject> = (subject: Subject, facts: Facts) => boolean;

export const always = (): boolean => true;
export const varies: Condition<SyntaxNode | undefined> = (node, facts) => !facts.isConstant(node);
export const firstVaries: Condition<SyntaxNode[]> = ([first], facts) => varies(first, facts);
export const anyVaries: Condition<SyntaxNode[]> = (args, facts) => args.some((node) => varies(node, facts));
export const reads =
  (pattern: RegExp): Condition<SyntaxNode | undefined> =>
  (node, facts) =>
    pattern.test(unquoted(facts.valueOf(node)));
export const firstReads =
  (pattern: RegExp): Condition<SyntaxNode[]> =>
  ([first], facts) =>
    reads(pattern)(first, facts);
export const isBuilt: Condition<SyntaxNode | undefined> = (node, facts) =>
  /^(template_string|binary_expression)$/.test(kindOf(facts.valueOf(node))) && varies(node, facts);

const REQUEST = /^(req|request|ctx)\.(query|params|body|headers|cookies|url)\b/;
export const fromRequest: Condition<SyntaxNode[]> = ([first], facts) => {
  if (REQUEST.test(facts.nameOf(first))) return true;
  const joined = facts.valueOf(first);
  const text = joined?.text() ?? '';
  const composed = isBuilt(first, facts) || /^(path\.)?(join|resolve)\(/.test(text);
  return composed && joined !== undefined && mentionsRequest(joined, facts);
};

function mentionsRequest(node: SyntaxNode, facts: Facts): boolean {
  // What has gone through a function of the author's may have been made safe.
  if (kindOf(node) === 'call_expression' && !/^path\.(join|resolve)\(/.test(facts.nameOf(node))) return false;
  return REQUEST.test(facts.nameOf(node)) || childrenOf(node).some((part) => mentionsRequest(part, facts));
}

export const throughShell: Condition<SyntaxNode[]> = (args, facts) => {
  const options = args.map((node) => facts.valueOf(node)).find((node) => kindOf(node) === 'object');
  const shell = childrenOf(options).find((pair) => unquoted(fieldOf(pair, 'key') ?? pair) === 'shell');
  const words = args.filter((node) => kindOf(facts.valueOf(node)) !== 'object' && !/function/.test(kindOf(node)));
  if (shell) return fieldOf(shell, 'value')?.text() !== 'false' && anyVaries(words, facts);
  const [flag, script] = childrenOf(facts.valueOf(args[1]));
  return (
    firstReads(/(^|\/)((ba|z|da)?sh|cmd(\.exe)?)$/)(args, facts) &&
    reads(/^(-l?c|\/c)$/)(flag, facts) &&
    varies(script, facts)
  );
};
