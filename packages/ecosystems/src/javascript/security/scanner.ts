import type { SyntaxNode } from '../../contracts/syntax.js';
import type { Issue, Scanner } from '../../contracts/scanning.js';
import { fieldOf, kindOf, lineOf, walk } from '../../shared/syntax-nodes.js';
import { type Facts, argumentsOf, factsOf, unquoted } from './facts.js';
import { RULES, type Rule } from './rules.js';

const MAX_FILE_MB = 1;

function brokenBy(node: SyntaxNode, facts: Facts): Rule[] {
  const kind = kindOf(node);
  if (kind === 'call_expression' || kind === 'new_expression') {
    const callee = facts.nameOf(fieldOf(node, 'function') ?? fieldOf(node, 'constructor'));
    const args = argumentsOf(node);
    return RULES.filter(({ calls }) => calls?.some(([name, test]) => name.test(callee) && test(args, facts)));
  }
  if (kind === 'pair' || kind.endsWith('assignment_expression')) {
    const left = fieldOf(node, 'left');
    const property = unquoted(fieldOf(node, 'key') ?? fieldOf(left, 'property') ?? fieldOf(left, 'index'));
    const value = fieldOf(node, 'value') ?? fieldOf(node, 'right');
    return RULES.filter(({ sets }) => value && sets?.some(([name, test]) => name.test(property) && test(value, facts)));
  }
  // A tagged template, such as sql`...`, is handed its values apart from the text.
  const whole = !/^(binary|call)_expression$/.test(kindOf(node.parent()));
  const built = whole && (kind === 'template_string' || kind === 'binary_expression');
  return built ? RULES.filter(({ builds }) => builds?.(node, facts)) : [];
}

function issuesIn(path: string, root: SyntaxNode): Issue[] {
  const nodes = [...walk(root)];
  const facts = factsOf(nodes);
  return nodes.flatMap((node) =>
    brokenBy(node, facts).map(({ rule, risk, message }) => ({ path, line: lineOf(node), rule, risk, message })),
  );
}

/** Rules for JavaScript and TypeScript on the syntax tree. They need nothing installed, and heed no comments. */
export const builtInRules: Scanner = {
  name: 'built-in rules',
  async scan({ files, readFile, parse }) {
    const issues: Issue[] = [];
    const notes: string[] = [];
    for (const path of files) {
      const content = (await readFile(path)) ?? Buffer.alloc(0);
      if (content.length <= MAX_FILE_MB * 2 ** 20) {
        const root = await parse(path, content.toString());
        for (const issue of root ? issuesIn(path, root) : []) issues.push(issue);
        continue;
      }
      const message = `This file is over ${MAX_FILE_MB} MB, too large to scan. Split it.`;
      issues.push({ path, line: 1, rule: 'not-scanned', risk: 'high', message });
      notes.push(`Not scanned, as it is over ${MAX_FILE_MB} MB: ${path}.`);
    }
    return { issues, notes };
  },
};
