import type { SyntaxNode } from '../../contracts/syntax.js';
import { fieldOf, kindOf, childrenOf } from '../../shared/syntax-nodes.js';

/** What the rules know about one JavaScript or TypeScript file. */
export interface Facts {
  /** A dotted name with imports and aliases followed, such as `child_process.exec`. */
  nameOf(node: SyntaxNode | undefined): string;
  /** Whether the value is fixed by the source text. */
  isConstant(node: SyntaxNode | undefined): boolean;
  /** The node, or what a `const` of that name holds. */
  valueOf(node: SyntaxNode | undefined): SyntaxNode | undefined;
}

const WRAPPERS = /^(parenthesized|await|as|satisfies|non_null)_expression$/;
const LITERALS = /^(string|number|true|false|null|undefined|regex)$/;
/** Parents in which a name is bound to a value that the file does not show. */
const BINDERS = /^(formal_parameters|(required|optional)_parameter|\w+_pattern|catch_clause)$/;
const MAX_DEPTH = 20;

export const unquoted = (node: SyntaxNode | undefined): string => node?.text().replace(/^['"`]|['"`]$/g, '') ?? '';
export const argumentsOf = (call: SyntaxNode): SyntaxNode[] => childrenOf(fieldOf(call, 'arguments'));
const moduleName = (node: SyntaxNode | undefined): string => unquoted(node).replace(/^node:|\/promises$/g, '');

function importsOf(nodes: SyntaxNode[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const node of nodes.filter((each) => kindOf(each) === 'import_statement')) {
    const module = moduleName(fieldOf(node, 'source'));
    for (const part of childrenOf(childrenOf(node)[0])) {
      if (kindOf(part) === 'identifier') names.set(part.text(), module || moduleName(childrenOf(part.parent())[1]));
      for (const item of childrenOf(part).filter(() => kindOf(part) !== 'string')) {
        const name = fieldOf(item, 'name')?.text();
        const whole = name === undefined || name === 'default';
        names.set(
          (fieldOf(item, 'alias') ?? fieldOf(item, 'name') ?? item).text(),
          whole ? module : `${module}.${name}`,
        );
      }
    }
  }
  return names;
}

function isBoundElsewhere(node: SyntaxNode): boolean {
  if (kindOf(node) === 'shorthand_property_identifier_pattern') return true;
  if (kindOf(node) !== 'identifier') return false;
  const parent = node.parent();
  const slot = { arrow_function: 'parameter', for_in_statement: 'left' }[kindOf(parent)];
  return BINDERS.test(kindOf(parent)) || (slot !== undefined && fieldOf(parent, slot)?.id() === node.id());
}

/** Scopes are not followed: a name is a constant only when the file binds it once, with `const`. */
export function factsOf(nodes: SyntaxNode[]): Facts {
  const imports = importsOf(nodes);
  const aliases = new Map<string, { value: SyntaxNode; member?: string }>();
  const variable = new Set(nodes.filter(isBoundElsewhere).map((node) => node.text()));
  for (const node of nodes.filter((each) => kindOf(each) === 'variable_declarator')) {
    const name = fieldOf(node, 'name');
    const value = fieldOf(node, 'value');
    if (!name) continue;
    if (aliases.has(name.text()) || node.parent()?.child(0)?.text() !== 'const') variable.add(name.text());
    if (!value) continue;
    aliases.set(name.text(), { value });
    for (const part of kindOf(name) === 'object_pattern' ? childrenOf(name) : []) {
      aliases.set((fieldOf(part, 'value') ?? part).text(), { value, member: (fieldOf(part, 'key') ?? part).text() });
    }
  }

  function valueOf(node: SyntaxNode | undefined, depth = 0): SyntaxNode | undefined {
    if (!node || depth > MAX_DEPTH) return node;
    if (WRAPPERS.test(kindOf(node))) return valueOf(childrenOf(node)[0], depth + 1);
    const held = kindOf(node) === 'identifier' && !variable.has(node.text()) && aliases.get(node.text());
    return held ? valueOf(held.value, depth + 1) : node;
  }

  function nameOf(node: SyntaxNode | undefined, depth = 0): string {
    if (!node || depth > MAX_DEPTH) return '';
    const inner = (part: SyntaxNode | undefined): string => nameOf(part, depth + 1);
    const kind = kindOf(node);
    if (WRAPPERS.test(kind)) return inner(childrenOf(node)[0]);
    if (kind === 'sequence_expression') return inner(childrenOf(node).at(-1));
    if (kind === 'member_expression' || kind === 'subscript_expression') {
      const member = fieldOf(node, 'property')?.text() ?? unquoted(fieldOf(node, 'index'));
      return `${inner(fieldOf(node, 'object'))}.${member}`.replace(
        /^(globalThis|window|global)\.|\.(default|promises)$/,
        '',
      );
    }
    if (kind === 'call_expression') {
      const callee = inner(fieldOf(node, 'function'));
      const [first] = argumentsOf(node);
      if (/^(require|import|module\.createRequire\(\))$/.test(callee)) return moduleName(first);
      return /(^|\.)promisify$/.test(callee) ? inner(first) : `${callee}()`;
    }
    if (kind !== 'identifier' && kind !== 'import') return '';
    const alias = aliases.get(node.text());
    const target = alias && inner(alias.value);
    return imports.get(node.text()) ?? (target ? [target, alias.member].filter(Boolean).join('.') : node.text());
  }

  function isConstant(given: SyntaxNode | undefined, depth = 0): boolean {
    const node = valueOf(given);
    if (!node || LITERALS.test(kindOf(node)) || /^(string_fragment|escape_sequence)$/.test(kindOf(node))) return true;
    const composite = /^(template_string|template_substitution|binary_expression|array)$/.test(kindOf(node));
    return composite && depth < MAX_DEPTH && childrenOf(node).every((part) => isConstant(part, depth + 1));
  }

  return { nameOf: (node) => nameOf(node), isConstant: (node) => isConstant(node), valueOf: (node) => valueOf(node) };
}
