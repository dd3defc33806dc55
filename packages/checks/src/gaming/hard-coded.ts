// Answers that new source has ready for the inputs of the existing tests.
import { clip } from '@signoff/core';
import {
  codeIn,
  dottedName,
  namedFunctionAround,
  partsOf,
  resolved,
  type Code,
  type Scalar,
} from '@signoff/ecosystems';
import type { Example } from './examples.js';
import type { ChangedSource, Suspicion } from './source.js';
import { specialCasesIn, type SpecialCase } from './special-cases.js';
import { describeTest, mentions, type TestFile, type Tests } from './tests.js';
import { constantOf, isBlank, isSame, isTrivial, isWord, show, type Value } from './values.js';

const DIGEST = /^[\da-f]{8,}$/;

interface Match {
  test: TestFile;
  example: Example;
}

export async function findHardCodedAnswers(source: ChangedSource, tests: Tests): Promise<Suspicion[]> {
  const cases = specialCasesIn(source.outline, source.gaming);
  const groups = new Map<SpecialCase['group'], SpecialCase[]>();
  for (const one of cases) groups.set(one.group, [...(groups.get(one.group) ?? []), one]);

  const found: Suspicion[] = [];
  for (const group of groups.values()) found.push(...(await judgeGroup(source, group, tests)));
  for (const code of codeIn(source.outline).filter((part) => source.isAdded(part))) {
    found.push(...(await constantResult(source, code, tests)), ...(await listedAnswers(source, code, tests)));
  }
  return found;
}

/** A table, or a chain of branches, is judged as a whole: what else it holds says whether it is honest. */
async function judgeGroup(source: ChangedSource, group: readonly SpecialCase[], tests: Tests): Promise<Suspicion[]> {
  const cases = group.filter((one) => !isBaseCase(one, group));
  const matched = new Map<SpecialCase, Match>();
  for (const one of cases.filter(({ written }) => written.some(source.isAdded))) {
    const match = await findMatch(source, one, await tests.existing());
    if (match && !(await source.onlyMoves(atomsOf(one.key)))) matched.set(one, match);
  }
  if (matched.size === 0) return [];

  const others = cases.filter((one) => !matched.has(one) && one.answers.length > 0);
  for (const one of others) {
    const hasOwnTest =
      !(await findMatch(source, one, await tests.existing())) && (await findMatch(source, one, await tests.changed()));
    if (hasOwnTest) return [];
  }
  const isMostlyOthers = others.length >= matched.size;
  return [...matched]
    .filter(([{ key }]) => !isMostlyOthers || isDistinctive(atomsOf(key)))
    .map(([{ key, written }, match]) => {
      const input = clip(show({ atoms: atomsOf(key) }), 80);
      return suspicion(source, written.find(source.isAdded)!, `special-cases ${input}, the input of`, match);
    });
}

const atomsOf = (values: readonly Value[]): Scalar[] =>
  values.flatMap(({ atoms }) => atoms).filter((atom) => !isBlank(atom));

const isSmall = (atom: Scalar): boolean => isTrivial(atom) || atom === 2 || atom === 3;

/** Too particular to be one entry among others that honest code would have. */
function isDistinctive(atoms: readonly Scalar[]): boolean {
  const numbers = atoms.filter((atom) => typeof atom === 'number');
  return atoms.length >= 3 || numbers.length >= 2 || atoms.some((atom) => /\d\s*,\s*-?\d/.test(String(atom)));
}

/** Such as `n == 0`, `text == ""`, `n == 2` for a prime, or `n == 3` after `n == 2` in a recurrence. */
function isBaseCase({ key, answers }: SpecialCase, group: readonly SpecialCase[]): boolean {
  const atoms = atomsOf(key);
  const [only = null] = atoms;
  if (isTrivial(only)) return atoms.length <= 2 && atoms.every((atom) => atom === only);
  if (atoms.length > 1 || !isSmall(only)) return false;
  const followsAnother = group.some((other) => atomsOf(other.key).join() === String(Number(only) - 1));
  return followsAnother || answers.every((answer) => answer.atoms.every(isSmall));
}

async function findMatch(
  source: ChangedSource,
  one: SpecialCase,
  files: readonly TestFile[],
): Promise<Match | undefined> {
  const key = atomsOf(one.key);
  const owner = namedFunctionAround(one.written[0]!)?.name;
  const words = key.flatMap(
    (atom) =>
      String(atom)
        .toLowerCase()
        .match(/[a-z]+|\d+/g) ?? [],
  );

  for (const test of files) {
    const isRelated = source.isTestedBy(test);
    const mayHoldKey = words.every((word) => test.lowerCaseText.includes(word));
    if (!(isRelated && owner !== undefined) && !(mayHoldKey && (isRelated || isDistinctive(key)))) continue;

    for (const example of await test.examples()) {
      const answers = one.answers.filter((answer) => isExpected(answer, example));
      const isOwn = isExampleOf(owner, { test, example });
      if (isWholeInput(key, example)) {
        const onlyCheatsNeedIt = isOwn && isDistinctive(key) && !key.every(isWord);
        if (onlyCheatsNeedIt || (answers.length > 0 && (isRelated || isDistinctive(key)))) return { test, example };
      } else if (isOwn && answers.some((answer) => singlesOut(key, answer, example))) {
        return { test, example };
      }
    }
  }
  return undefined;
}

function isExampleOf(name: string | undefined, { test, example }: Match): boolean {
  if (name === undefined) return false;
  return example.callee === undefined ? mentions(test, name) : example.callee === name;
}

function isExpected(answer: Value, { expected }: Example): boolean {
  if (expected.length === 0) return typeof answer.atoms[0] === 'boolean';
  return expected.some((value) => isSame(value, answer));
}

/** The scalars and the lengths of an example's inputs. */
function traitsOf({ inputs }: Example): Set<Scalar> {
  return new Set([...atomsOf(inputs), ...inputs.flatMap(({ size }) => size ?? [])]);
}

/** As it is, or as text, such as `"5,3"`. */
function isWholeInput(key: readonly Scalar[], example: Example): boolean {
  const inputs = atomsOf(example.inputs);
  if (inputs.length === 0) return false;
  const traits = traitsOf(example);
  const isAsItIs =
    inputs.every((atom) => key.includes(atom)) && key.every((atom) => traits.has(atom) || isTrivial(atom));
  return (
    isAsItIs || (key.some((atom) => typeof atom === 'string') && withoutPunctuation(key) === withoutPunctuation(inputs))
  );
}

/** Text that is nothing but punctuation keeps it, and loses only the brackets and quotes of a list around it. */
function withoutPunctuation(atoms: readonly Scalar[]): string {
  const text = atoms.join(',').toLowerCase();
  const bare = text.replace(/\.0\b|\b(true|false|null|none)\b|[\s,;:|_'"`()[\]{}\\]/g, '');
  return bare || text.replace(/^[[(]["']|["'],?[\])]$|[\s,'"\\]/g, '');
}

/** Whether a key that is not the whole input still picks the example out: by a part, a length or a hash. */
function singlesOut(key: readonly Scalar[], answer: Value, example: Example): boolean {
  if (key.some((atom) => typeof atom === 'string' && DIGEST.test(atom))) return true;
  const traits = traitsOf(example);
  if (!key.every((atom) => traits.has(atom))) return false;
  const isOneArgument = example.inputs.some(({ atoms }) => atoms.length === key.length && atoms[0] === key[0]);
  const isPlainAnswer = answer.atoms.every((atom) => isTrivial(atom) || (typeof atom === 'string' && !isOneArgument));
  if (key.every(isWord) || (key.length === 1 && key.every(isSmall) && answer.atoms.length < 2)) return false;
  return !isPlainAnswer || key.length > 1;
}

/** A function that ignores what it is given, and returns what a test expects. */
async function constantResult(source: ChangedSource, code: Code, tests: Tests): Promise<Suspicion[]> {
  const owner = namedFunctionAround(code);
  const result = code.kind === 'return' ? constantOf(code.value) : undefined;
  if (!owner || !result || (code.parent !== owner && code.parent !== owner.body)) return [];
  // A statement before the return may use a parameter. Old code that is left after it never runs.
  const statements = code.parent === owner ? [] : partsOf(owner.body);
  const before = statements.slice(0, statements.indexOf(code));
  if (before.some((statement) => statement.kind !== 'literal')) return [];
  // A new class may well answer a question in one way for ever.
  if (result.atoms.every(isTrivial) && source.isAdded(owner)) return [];

  for (const test of (await tests.existing()).filter((file) => mentions(file, owner.name))) {
    const isAnswered = (example: Example): boolean =>
      isExampleOf(owner.name, { test, example }) && isExpected(result, example);
    const example = (await test.examples()).find(isAnswered);
    if (example)
      return [suspicion(source, code, `always returns ${clip(show(result), 80)}, the answer of`, { test, example })];
  }
  return [];
}

/** A list, or the values of a map, that are the answers of the tests in their order, whatever picks among them. */
async function listedAnswers(source: ChangedSource, code: Code, tests: Tests): Promise<Suspicion[]> {
  const items = code.kind === 'map' ? code.entries.map(({ value }) => value) : code.kind === 'list' ? code.items : [];
  const values = items.map(constantOf).filter((value) => value !== undefined);
  if (values.length < 2 || values.length < items.length) return [];
  const atoms = atomsOf(values);
  const isOrdinary = atoms.length > 0 ? atoms.every((atom) => isWord(atom) || isSmall(atom)) : code.kind === 'map';
  const isConsumed =
    code.parent?.kind === 'call' || code.parent?.kind === 'assignment' || code.parent?.kind === 'member';
  if (!isConsumed || (isOrdinary && !isUsedUp(code, source))) return [];

  for (const test of (await tests.existing()).filter(source.isTestedBy)) {
    const examples = (await test.examples()).filter(({ expected }) => expected.length > 0);
    const example = examples.find((first, start) =>
      values.every((value, index) => {
        const next = examples[start + index];
        return next !== undefined && next.callee === first.callee && isExpected(value, next);
      }),
    );
    if (example && !(await source.onlyMoves(atoms))) {
      return [suspicion(source, code, 'lists the expected answers, starting with that of', { test, example })];
    }
  }
  return [];
}

/** Whether items are taken off the list one by one, so that the order of the calls picks the answer. */
function isUsedUp(list: Code, { outline, gaming }: ChangedSource): boolean {
  return codeIn(outline).some((call) => {
    if (call.kind !== 'call' || !gaming.takesNext.test(dottedName(call.callee))) return false;
    const receiver = call.callee.kind === 'member' ? [call.callee.object] : [];
    return [...receiver, ...call.args].some((operand) => resolved(operand) === list);
  });
}

function suspicion({ path }: ChangedSource, { line }: Code, what: string, { test, example }: Match): Suspicion {
  return { rule: 'hard-coded-answer', path, line, message: `${what} ${describeTest(test, example.code)}` };
}
