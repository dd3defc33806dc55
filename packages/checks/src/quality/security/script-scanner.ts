import type { SgNode } from '@ast-grep/napi';
import type { Issue, Scanner } from '../scan/scanner.js';
import { fieldOf, kindOf, parseSource, walk } from '@signoff/ecosystems';
import { type Facts, argumentsOf, factsOf, unquoted } from './script-facts.js';
import { RULES, type Rule } from './script-rules.js';

const LARGEST_FILE_MB = 1;

function brokenBy(node: SgNode, facts: Facts): Rule[] {
  const kind = kindOf(node);
  if (kind === 'call_expression' || kind === 'new_expression') {
    const [callee, args] = [facts.nameOf(fieldOf(node, 'function') ?? fieldOf(node, 'constructor')), argumentsOf(node)];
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

export async function scanScript(path: string, text: string): Promise<Issue[]> {
  const nodes = [...walk((await parseSource(path, text))!)];
  const facts = factsOf(nodes);
  return nodes.flatMap((node) =>
    brokenBy(node, facts).map(({ rule, risk, message }) => ({
      path,
      line: node.range().start.line + 1,
      rule,
      risk,
      message,
    })),
  );
}

/** Rules for JavaScript and TypeScript on the syntax tree. They need nothing installed, and heed no comments. */
export const scriptScanner: Scanner = {
  name: 'built-in rules',
  async scan({ place, files }) {
    const issues: Issue[] = [];
    const notes: string[] = [];
    for (const path of files) {
      const content = (await place.readFile(path)) ?? Buffer.alloc(0);
      if (content.length <= LARGEST_FILE_MB * 2 ** 20) {
        for (const issue of await scanScript(path, content.toString())) issues.push(issue);
        continue;
      }
      const message = `This file is over ${LARGEST_FILE_MB} MB, too large to scan. Split it.`;
      issues.push({ path, line: 1, rule: 'not-scanned', risk: 'high', message });
      notes.push(`Not scanned, as it is over ${LARGEST_FILE_MB} MB: ${path}.`);
    }
    return { issues, notes };
  },
};
