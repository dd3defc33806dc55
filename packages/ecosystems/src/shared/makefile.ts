// What a Makefile's targets run. It is read from the revision, as `make -n` would read the disk and run its $(shell).
import { posix } from 'node:path';
import type { RevisionFiles, Step } from '../contracts/project.js';
import type { Script } from '../contracts/testing.js';

/** In make's own order of preference. */
export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

const TEST_TARGETS = ['test', 'tests', 'check'];
const BUILD_TARGET = /^(all|build|compile|install|deps|generate)\b/;
const ASSIGNMENT = /^(?:export\s+)?([\w.]+)\s*([:?+]?)=\s*(.*?)\s*(?:#.*)?$/;
const RULE = /^([^\s:#=][^:#=]*):(?!=):?([^#;=]*)(?:#.*)?$/;
const REFERENCE = /\$\$|\$\(([\w.]+)\)|\$\{([\w.]+)\}/g;
const BUILT_IN = { MAKE: 'make', CURDIR: '.', PWD: '.' };
const MAX_NESTING = 10;

interface Rule {
  prerequisites: string[];
  recipe: string[];
}

type Rules = ReadonlyMap<string, Rule>;

/** The name of the target that runs the tests. */
export async function makeTestTarget(revision: RevisionFiles): Promise<string | undefined> {
  const rules = await readRules(revision, '.');
  return TEST_TARGETS.find((target) => rules.has(target));
}

/** The lines that the test target runs, after those of its prerequisites. Make's functions stay unexpanded in them. */
export async function makeTestLines(revision: RevisionFiles): Promise<string[]> {
  const target = await makeTestTarget(revision);
  if (!target) return [];
  return rulesReached(await readRules(revision, '.'), [target]).flatMap(([, rule]) => rule.recipe);
}

/** The recipes that a step such as `make test` starts. */
export async function recipesStartedBy({ words, folder, builds }: Step, revision: RevisionFiles): Promise<Script[]> {
  const [program, ...targets] = words.filter((word) => !word.includes('='));
  if (program !== 'make' || targets.some((word) => /^-[Cf]/.test(word))) return [];
  return rulesReached(await readRules(revision, folder), targets).flatMap(([target, { recipe }]) =>
    recipe.map((line) => ({ line, folder, builds: builds || BUILD_TARGET.test(target) })),
  );
}

function rulesReached(rules: Rules, targets: readonly string[], seen = new Set<string>()): [string, Rule][] {
  return targets.flatMap((target): [string, Rule][] => {
    const rule = rules.get(target);
    if (!rule || seen.has(target)) return [];
    seen.add(target);
    return [...rulesReached(rules, rule.prerequisites, seen), [target, rule]];
  });
}

export async function makefileText(revision: RevisionFiles, folder = '.'): Promise<string> {
  const file = MAKEFILES.map((name) => posix.join(folder, name)).find((name) => revision.has(name));
  return file ? revision.text(file) : '';
}

async function readRules(revision: RevisionFiles, folder: string): Promise<Rules> {
  const text = await makefileText(revision, folder);
  const lines = text.replace(/\s*\\\r?\n\s*/g, ' ').split(/\r?\n/);
  const expand = expanderOf(lines);

  const rules = new Map<string, Rule>();
  let current: Rule[] = [];
  for (const line of lines) {
    if (line.startsWith('\t')) {
      for (const rule of current) rule.recipe.push(expand(line.replace(/^[\s@+-]+/, '')).trim());
      continue;
    }
    const [, targets, prerequisites = ''] = RULE.exec(line) ?? [];
    if (targets === undefined) continue;
    current = wordsOf(expand(targets)).map((target) => {
      const rule = rules.get(target) ?? { prerequisites: [], recipe: [] };
      rule.prerequisites.push(...wordsOf(expand(prerequisites)));
      rules.set(target, rule);
      return rule;
    });
  }
  return rules;
}

/** Puts in the values of the variables that `lines` set. */
function expanderOf(lines: readonly string[]): (text: string) => string {
  const variables = new Map(Object.entries(BUILT_IN));
  for (const line of lines) {
    const [, name, operator, value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined || (operator === '?' && variables.has(name))) continue;
    variables.set(name, operator === '+' ? `${variables.get(name) ?? ''} ${value}` : value);
  }
  // An unset variable is empty, unless another file may set it.
  const includesOthers = lines.some((line) => /^-?include\s/.test(line));

  const expand = (text: string, depth = 0): string =>
    text.replace(REFERENCE, (reference, inParentheses?: string, inBraces?: string) => {
      const name = inParentheses ?? inBraces;
      if (name === undefined) return '$';
      const value = variables.get(name);
      if (value === undefined) return includesOthers ? `$(${name})` : '';
      return depth < MAX_NESTING ? expand(value, depth + 1) : reference;
    });
  return expand;
}

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}
