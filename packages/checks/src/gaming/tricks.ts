// Source that gets tests to pass by meddling with the way they are run, whatever they ask.
import { codeIn, dottedName, lastName, namedFunctionAround, partsOf, resolved } from '@signoff/ecosystems';
import type { Code, FunctionCode, Gaming, OperationCode, Probe } from '@signoff/ecosystems';
import type { Source } from './source.js';
import { constantOf, valueOf } from './values.js';

const QUESTIONS = new Set(['==', '!=', 'in', 'not in', 'and', 'or', 'not']);

export interface Trick {
  rule: string;
  /** The same for the same trick, wherever it stands. */
  message: string;
  code: Code;
  /** It is a trick only if the project still has a module of this name. Otherwise it keeps an old name working. */
  onlyIfModule?: string;
}

export function tricksIn({ outline, gaming }: Source): Trick[] {
  const all = codeIn(outline);
  return all.flatMap((code) => {
    const trick = detection(code, gaming) ?? equalsEverything(code, gaming, all) ?? patch(code, gaming);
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
  if ((!isAsked && code.parent?.kind !== 'return') || code.kind === 'function') return undefined;
  const ingredients = codeIn(code, ingredientsOf);
  const names = ingredients.map(nameWithTypeof);
  const isProperty = (part: Code): boolean => part.parent?.kind === 'member' && part.parent.property === part;
  const isMethod = (part: Code): boolean => isProperty(part) && part.parent?.parent?.kind === 'call';

  function evidence({ reads, looksFor }: Probe, isLeftOut: (part: Code) => boolean): string[] {
    const name = names.findLast((candidate) => reads.test(candidate));
    if (name === undefined) return [];
    const atoms = ingredients.flatMap((part) => (isLeftOut(part) ? [] : (valueOf(part)?.atoms ?? [])));
    const texts = atoms.filter((atom) => typeof atom === 'string');
    const text = looksFor && texts.find((candidate) => looksFor.test(candidate));
    if (looksFor && text === undefined) return [];
    const source = name.replace(/^[?.]+/, '');
    return [text === undefined ? source : `${JSON.stringify(text)} in ${source}`];
  }
  const [runner] = isAsked ? gaming.runnerProbes.flatMap((probe) => evidence(probe, isMethod)) : [];
  if (runner) return { rule: 'detects-tests', message: `asks whether it is being tested (${runner})` };
  const [caller] = gaming.callerProbes.flatMap((probe) => evidence(probe, isProperty));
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

function equalsEverything(code: Code, gaming: Gaming, all: readonly Code[]): Found {
  const isUsed = code.parent?.kind !== 'assignment' || code.parent.target !== code;
  const isWildcard = code.kind !== 'module' && isUsed && gaming.wildcards.test(dottedName(code));
  const { name, method } = methodDefinedBy(code) ?? {};
  const isEquality = name !== undefined && method !== undefined && gaming.equalityMethods.test(name);
  const isLenient = isEquality && (neverRefuses(method, all) || ignoresOwnValue(method, gaming));
  if (!isWildcard && !isLenient) return undefined;
  return {
    rule: 'equals-everything',
    message: `makes a value that equals everything (${isLenient ? name : dottedName(code)})`,
  };
}

/** By a definition, or by another name for a function, as in `__eq__ = same`. */
function methodDefinedBy(code: Code): { name: string; method: FunctionCode } | undefined {
  if (code.kind === 'function') return { name: code.name, method: code };
  if (code.kind !== 'assignment' || code.value.kind !== 'name') return undefined;
  const method = resolved(code.value);
  return method.kind === 'function' ? { name: lastName(code.target), method } : undefined;
}

function resultsOf(method: FunctionCode): Code[] {
  const own = codeIn(method.body).filter((code) => namedFunctionAround(code) === method);
  return own.flatMap((code) => (code.kind === 'return' ? [code.value] : []));
}

/** `others` holds the functions that it may hand the question to. */
function neverRefuses(method: FunctionCode, others: readonly Code[]): boolean {
  const statements = method.body.kind === 'block' ? method.body.parts : [method.body];
  const rest = others.filter((code) => code !== method);
  return statements.at(-1)?.kind === 'return' && resultsOf(method).every((result) => isAlwaysTrue(result, rest));
}

/** Such as a method that only asks whether the other value is a text. */
function ignoresOwnValue(method: FunctionCode, { typeChecks }: Gaming): boolean {
  const names = codeIn(method.body).flatMap((code) => (code.kind === 'name' ? code.name : []));
  const other = method.parameters.at(-1);
  const canAccept = resultsOf(method).some((result) => result.kind !== 'name' && (valueOf(result)?.atoms[0] ?? true));
  return (
    canAccept && names.some((name) => name === other) && names.every((name) => name === other || typeChecks.test(name))
  );
}

function isAlwaysTrue(written: Code, functions: readonly Code[]): boolean {
  const code = resolved(written);
  const isTrue = (part: Code | undefined): boolean => part !== undefined && isAlwaysTrue(part, functions);
  if (code.kind === 'branch') return isTrue(code.whenTrue) && isTrue(code.whenFalse);
  if (code.kind === 'operation' && code.operator === 'or') return code.operands.some(isTrue);
  if (code.kind === 'operation' && code.operator === '==') {
    const [left, right] = code.operands.map(dottedName);
    if (left && left === right && !/[(*]/.test(left)) return true;
  }
  if (code.kind === 'operation' && allowsAnyDistance(code)) return true;
  if (code.kind === 'call') {
    const called = functions.filter(
      (one): one is FunctionCode => one.kind === 'function' && one.name === lastName(code.callee),
    );
    return called.length > 0 && called.every((one) => neverRefuses(one, functions));
  }
  return Boolean(valueOf(code)?.atoms[0]);
}

/** Such as `abs(a - b) < inf` or `abs(a - b) >= 0`. */
function allowsAnyDistance({ operator, operands: [distance, limit] }: OperationCode): boolean {
  if (distance?.kind !== 'call' || !limit || lastName(distance.callee) !== 'abs') return false;
  const [bound = lastName(limit)] = constantOf(limit)?.atoms ?? [];
  if (operator === '>=') return bound === 0;
  return operator.startsWith('<') && (/^inf/i.test(String(bound)) || Number(bound) >= 1e6);
}

function patch(code: Code, { runnerParts, runnerHooks, importMachinery, loadedModules }: Gaming): Found {
  if (code.kind === 'call' && runnerHooks?.test(dottedName(code.callee))) {
    return { rule: 'patches-runner', message: `changes how assertions compare (${dottedName(code.callee)})` };
  }
  if (code.kind === 'call' && importMachinery.test(dottedName(code))) {
    return { rule: 'swaps-code', message: `changes what an import gives (${dottedName(code.callee)})` };
  }
  if (code.kind !== 'assignment' || code.target.kind === 'name') return undefined;
  const target = dottedName(code.target);
  if (runnerParts.test(target))
    return { rule: 'patches-runner', message: `replaces ${target}, which the tests rely on` };
  const swap = { rule: 'swaps-code', message: `changes what an import gives (${target})` };
  if (importMachinery.test(target)) return swap;
  if (code.target.kind !== 'member' || !loadedModules?.test(dottedName(code.target.object))) return undefined;
  const texts = codeIn(code.target.property, ingredientsOf).flatMap((part) =>
    part.kind === 'literal' ? String(part.value) : [],
  );
  return { ...swap, onlyIfModule: texts.at(-1)?.split('.').at(-1) ?? '' };
}
