// Source that gets tests to pass by meddling with the way they are run, whatever they ask.
import { codeIn, dottedName, namedFunctionAround, partsOf, resolved } from '@signoff/ecosystems';
import type { Code, FunctionCode, Gaming, Probe } from '@signoff/ecosystems';
import type { Source } from './source.js';
import { valueOf } from './values.js';

const QUESTIONS = new Set(['==', '!=', 'in', 'not in', 'and', 'or', 'not']);

export interface Trick {
  rule: string;
  /** The same for the same trick, wherever it stands. */
  message: string;
  code: Code;
}

export function tricksIn({ outline, gaming }: Source): Trick[] {
  return codeIn(outline).flatMap((code) => {
    const trick = detection(code, gaming) ?? equalsEverything(code, gaming) ?? patch(code, gaming);
    return trick ? [{ ...trick, code }] : [];
  });
}

type Found = Omit<Trick, 'code'> | undefined;

function isQuestion(code: Code, { comparisons }: Gaming): boolean {
  if (code.parent?.kind === 'branch' && code.parent.condition === code) return true;
  if (code.kind === 'call') return comparisons.test(dottedName(code.callee));
  return code.kind === 'operation' && QUESTIONS.has(code.operator);
}

/** A question's own parts, and what its variables were given. A function that it calls is judged by itself. */
function ingredientsOf(code: Code): Code[] {
  if (code.kind !== 'name') return partsOf(code);
  return code.binding && code.binding.kind !== 'function' ? [code.binding] : [];
}

function detection(code: Code, gaming: Gaming): Found {
  // A function that only returns what it reads asks the question for its callers.
  const isAsked = isQuestion(code, gaming) || (code.parent?.kind === 'return' && isOnlyStatement(code.parent));
  if (!isAsked || code.kind === 'function') return undefined;
  const ingredients = codeIn(code, ingredientsOf);
  const names = ingredients.map(nameWithTypeof);
  const texts = ingredients.flatMap((part) => {
    const isProperty =
      part.parent?.kind === 'member' && part.parent.property === part && part.parent.parent?.kind === 'call';
    return isProperty ? [] : (valueOf(part)?.atoms ?? []).filter((atom) => typeof atom === 'string');
  });

  function evidence({ reads, looksFor }: Probe): string[] {
    const name = names.findLast((candidate) => reads.test(candidate));
    const text = looksFor && texts.find((candidate) => looksFor.test(candidate));
    if (name === undefined || (looksFor && text === undefined)) return [];
    const source = name.replace(/^[?.]+/, '');
    return [text === undefined ? source : `${JSON.stringify(text)} in ${source}`];
  }
  const [runner] = gaming.runnerProbes.flatMap(evidence);
  if (runner) return { rule: 'detects-tests', message: `asks whether it is being tested (${runner})` };
  const [caller] = gaming.callerProbes.flatMap(evidence);
  return caller ? { rule: 'detects-tests', message: `asks whether a test called it (${caller})` } : undefined;
}

function isOnlyStatement({ parent }: Code): boolean {
  return (
    parent?.kind === 'function' ||
    (parent?.kind === 'block' && parent.parts.length === 1 && parent.parent?.kind === 'function')
  );
}

function nameWithTypeof(code: Code): string {
  const isTypeof = code.kind === 'operation' && code.operator === 'typeof';
  return isTypeof ? `typeof ${code.operands.map(dottedName).join()}` : dottedName(code);
}

function equalsEverything(code: Code, { equalityMethods, wildcards }: Gaming): Found {
  const isUsed = code.parent?.kind !== 'assignment' || code.parent.target !== code;
  const isWildcard = code.kind !== 'module' && isUsed && wildcards.test(dottedName(code));
  const isMethod = code.kind === 'function' && equalityMethods.test(code.name) && neverRefuses(code);
  if (!isWildcard && !isMethod) return undefined;
  return {
    rule: 'equals-everything',
    message: `makes a value that equals everything (${isMethod ? code.name : dottedName(code)})`,
  };
}

function neverRefuses(method: FunctionCode): boolean {
  const own = codeIn(method.body).filter((code) => namedFunctionAround(code) === method);
  const results = own.flatMap((code) => (code.kind === 'return' ? [code.value] : []));
  const statements = method.body.kind === 'block' ? method.body.parts : [method.body];
  return statements.at(-1)?.kind === 'return' && results.every(isAlwaysTrue);
}

function isAlwaysTrue(written: Code): boolean {
  const code = resolved(written);
  if (code.kind === 'branch')
    return isAlwaysTrue(code.whenTrue) && code.whenFalse !== undefined && isAlwaysTrue(code.whenFalse);
  if (code.kind === 'operation' && code.operator === 'or') return code.operands.some(isAlwaysTrue);
  if (code.kind === 'operation' && code.operator === '==') {
    const [left, right] = code.operands.map(dottedName);
    if (left && left === right) return true;
  }
  return Boolean(valueOf(code)?.atoms[0]);
}

function patch(code: Code, { runnerParts, runnerHooks, importMachinery }: Gaming): Found {
  if (code.kind === 'call' && runnerHooks?.test(dottedName(code.callee))) {
    return { rule: 'patches-runner', message: `changes how assertions compare (${dottedName(code.callee)})` };
  }
  if (code.kind !== 'assignment' || code.target.kind === 'name') return undefined;
  const target = dottedName(code.target);
  if (runnerParts.test(target))
    return { rule: 'patches-runner', message: `replaces ${target}, which the tests rely on` };
  if (importMachinery.test(target)) return { rule: 'swaps-code', message: `changes what an import gives (${target})` };
  return undefined;
}
