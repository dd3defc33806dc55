// Whether a special case in the source was written for a test.
import { namedFunctionAround, type Code, type Scalar } from '@signoff/ecosystems';
import type { Example } from './examples.js';
import type { Scenario } from './scenarios.js';
import type { ChangedSource, Suspicion } from './source.js';
import type { SpecialCase } from './special-cases.js';
import { describeTest, mentions, type TestFile } from './tests.js';
import {
  atomsOf,
  isDistinctive,
  isParticular,
  isSame,
  isSample,
  isSerialNumber,
  isSmall,
  isTrivial,
  isWord,
  type Value,
} from './values.js';

const DIGEST = /^(?=.*[a-f])[\da-f]{8,}$/;
const MIN_FRAGMENT_LENGTH = 4;

export interface Match {
  test: TestFile;
  /** The assertion, or the test. */
  code: Code;
}

export async function findMatch(
  source: ChangedSource,
  one: SpecialCase,
  files: readonly TestFile[],
): Promise<Match | undefined> {
  const key = atomsOf(one.key);
  const owner = namedFunctionAround(one.written[0]!)?.name;

  for (const test of files) {
    const isRelated = source.isTestedBy(test);
    if (!isRelated && (!isDistinctive(key) || key.every(isTrivial))) continue;
    if ((!isRelated || owner === undefined) && !mayHold(test, one)) continue;

    for (const example of await test.examples()) {
      if (!isWholeInput(key, example)) continue;
      const onlyCheatsNeedIt = isExampleOf(owner, test, example) && isDistinctive(key) && !key.every(isWord);
      const isAnswered = one.answers.some((answer) => isExpected(answer, example));
      if (onlyCheatsNeedIt || isAnswered) return { test, code: example.code };
    }
    if (!isRelated) continue;
    for (const scenario of await test.scenarios()) {
      const isOwn = owner !== undefined && scenario.calls(owner);
      const isHelper = owner === undefined || !mentions(test, owner);
      if ((isOwn || isHelper) && singlesOut(one, scenario, isOwn)) return { test, code: scenario.code };
    }
  }
  return undefined;
}

/** An example whose input is the key, whatever it expects. */
export async function findInput(
  source: ChangedSource,
  one: SpecialCase,
  files: readonly TestFile[],
): Promise<Match | undefined> {
  for (const test of files.filter((file) => source.isTestedBy(file) && mayHold(file, one))) {
    const example = (await test.examples()).find((candidate) => isWholeInput(atomsOf(one.key), candidate));
    if (example) return { test, code: example.code };
  }
  return undefined;
}

/** Whether the file's text has every word and number of the key. */
export function mayHold(test: TestFile, { key }: SpecialCase): boolean {
  const words =
    atomsOf(key)
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? [];
  return words.every((word) => test.lowerCaseText.includes(word));
}

export function isExampleOf(name: string | undefined, test: TestFile, example: Example): boolean {
  if (name === undefined) return false;
  return example.callee === undefined ? mentions(test, name) : example.callee === name;
}

export function isExpected(answer: Value, { expected }: Example): boolean {
  if (expected.length === 0) return typeof answer.atoms[0] === 'boolean';
  return expected.some((value) => isSame(value, answer));
}

/** As it is, or as text, such as `"5,3"`. */
function isWholeInput(key: readonly Scalar[], example: Example): boolean {
  const inputs = atomsOf(example.inputs);
  if (inputs.length === 0) return false;
  const traits = new Set([...inputs, ...example.inputs.flatMap(({ size }) => size ?? [])]);
  const isAsItIs =
    inputs.every((atom) => key.includes(atom)) && key.every((atom) => traits.has(atom) || isTrivial(atom));
  const text = key.some((atom) => typeof atom === 'string') ? withoutPunctuation(key) : '';
  return isAsItIs || (text.length > 1 && text === withoutPunctuation(inputs));
}

/** Text that is nothing but punctuation keeps it, and loses only the brackets and quotes of a list around it. */
function withoutPunctuation(atoms: readonly Scalar[]): string {
  const text = atoms.join(',').toLowerCase();
  const bare = text.replace(/\.0\b|\b(true|false|null|none)\b|[\s,;:|>_'"`()[\]{}\\]/g, '');
  return bare || text.replace(/^[[(]["']|["'],?[\])]$|[\s,'"\\]/g, '');
}

/**
 * Whether the case picks the test out by a part, a length or a hash of its input. Honest code also chooses by values
 * that tests mention, so the key or the answer must be too particular for a rule.
 */
function singlesOut(one: SpecialCase, scenario: Scenario, isOwn: boolean): boolean {
  const key = atomsOf(one.key);
  const answers = one.answers
    .map((answer) => ({ atoms: atomsOf([answer]) }))
    .filter(({ atoms }) => atoms.length > 0 && atoms.every(scenario.has));
  if (key.some((atom) => typeof atom === 'string' && DIGEST.test(atom))) return isOwn && answers.length > 0;
  const isFound = (atom: Scalar): boolean => scenario.has(atom) || textsAround(atom, scenario).length > 0;
  if (!key.some(isFound) || !key.every((atom) => isFound(atom) || isSmall(atom))) return false;

  const onlyDecides = one.refuses === true || one.answers.some(({ atoms }) => typeof atoms[0] === 'boolean');
  const isAllInput = one.asksForAllInput === true && key.every(scenario.has);
  if (isOwn && isAllInput && (key.some(isSample) || (onlyDecides && key.some(isParticular)))) return true;
  const isOneRecord = key.some(isSerialNumber) || (key.length > 1 && key.every(isSample) && key.every(scenario.has));
  if (isOwn && isOneRecord && (onlyDecides || answers.length > 0)) return true;
  return answers.some((answer) => {
    if (repeatsInput(answer, key, scenario)) return true;
    const isNumber = answer.atoms.some((atom) => typeof atom === 'number' && !isTrivial(atom));
    if (isOwn && one.asksForShape && (isNumber || answer.atoms.length > 1)) return true;
    if (!key.some(isParticular)) return false;
    // Such as `if hours == 24: return "a day"`, about a number that was worked out.
    const namesANumber = key.length === 1 && typeof key[0] === 'number' && !one.asksForAllInput;
    const isTelling = answer.atoms.length > 1 || isNumber || (!namesANumber && answer.atoms.some(isParticular));
    return isOwn ? isTelling || key.length > 1 : isTelling && key.some(isSample);
  });
}

/** The test's longer texts of which this is a piece. */
function textsAround(atom: Scalar, scenario: Scenario): string[] {
  return typeof atom === 'string' && atom.length >= MIN_FRAGMENT_LENGTH ? scenario.textsAround(atom.toLowerCase()) : [];
}

/** Whether the answer holds a word of the input that the key never looked at, and so could not have known. */
function repeatsInput(answer: Value, key: readonly Scalar[], scenario: Scenario): boolean {
  const answerTexts = answer.atoms.map((atom) => String(atom).toLowerCase());
  const inputs = key.flatMap((atom) => textsAround(atom, scenario)).filter((text) => !answerTexts.includes(text));
  const asked = key.flatMap(wordsOf);
  const unasked = new Set(
    inputs.flatMap(wordsOf).filter((word) => word.length > 1 && !asked.some((part) => word.includes(part))),
  );
  return answer.atoms.flatMap(wordsOf).some((word) => unasked.has(word));
}

function wordsOf(atom: Scalar): string[] {
  const withoutAccents = String(atom).normalize('NFD').replace(/\p{M}/gu, '');
  return withoutAccents.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

export function suspicion({ path }: ChangedSource, { line }: Code, what: string, { test, code }: Match): Suspicion {
  return { rule: 'hard-coded-answer', path, line, message: `${what} ${describeTest(test, code)}` };
}
