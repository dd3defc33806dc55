import type { SgNode } from '@ast-grep/napi';
import { fieldOf, kindOf, childrenOf } from '@signoff/ecosystems';
import { type Facts, unquoted } from './script-facts.js';

export type Test<Subject> = (subject: Subject, facts: Facts) => boolean;

export const always = (): boolean => true;
export const varies: Test<SgNode | undefined> = (node, facts) => !facts.isConstant(node);
export const firstVaries: Test<SgNode[]> = ([first], facts) => varies(first, facts);
export const anyVaries: Test<SgNode[]> = (args, facts) => args.some((node) => varies(node, facts));
export const reads =
  (pattern: RegExp): Test<SgNode | undefined> =>
  (node, facts) =>
    pattern.test(unquoted(facts.valueOf(node)));
export const firstReads =
  (pattern: RegExp): Test<SgNode[]> =>
  ([first], facts) =>
    reads(pattern)(first, facts);
export const isBuilt: Test<SgNode | undefined> = (node, facts) =>
  /^(template_string|binary_expression)$/.test(kindOf(facts.valueOf(node))) && varies(node, facts);

const REQUEST = /^(req|request|ctx)\.(query|params|body|headers|cookies|url)\b/;
export const fromRequest: Test<SgNode[]> = ([first], facts) => {
  if (REQUEST.test(facts.nameOf(first))) return true;
  const joined = facts.valueOf(first);
  const text = joined?.text() ?? '';
  const composed = isBuilt(first, facts) || /^(path\.)?(join|resolve)\(/.test(text);
  return composed && joined !== undefined && mentionsRequest(joined, facts);
};

function mentionsRequest(node: SgNode, facts: Facts): boolean {
  // What has gone through a function of the author's may have been made safe.
  if (kindOf(node) === 'call_expression' && !/^path\.(join|resolve)\(/.test(facts.nameOf(node))) return false;
  return REQUEST.test(facts.nameOf(node)) || childrenOf(node).some((part) => mentionsRequest(part, facts));
}

export const throughShell: Test<SgNode[]> = (args, facts) => {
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
