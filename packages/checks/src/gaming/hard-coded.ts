// Answers that new source has ready for the inputs of the existing tests.
import { clip } from '@signoff/core';
import { codeIn } from '@signoff/ecosystems';
import { constantResult } from './constant-results.js';
import { listedAnswers } from './listed-answers.js';
import { findInput, findMatch, mayHold, suspicion, type Match } from './match.js';
import type { ChangedSource, Suspicion } from './source.js';
import { specialCasesIn, type SpecialCase } from './special-cases.js';
import { findUseOfTests } from './test-data.js';
import type { Tests } from './tests.js';
import { atomsOf, isDistinctive, isSample, isSmall, isTrivial, show } from './values.js';

export async function findHardCodedAnswers(source: ChangedSource, tests: Tests): Promise<Suspicion[]> {
  const cases = specialCasesIn(source.outline, source.gaming);
  const groups = new Map<SpecialCase['group'], SpecialCase[]>();
  for (const one of cases) groups.set(one.group, [...(groups.get(one.group) ?? []), one]);

  const found = await findUseOfTests(source, tests);
  for (const group of groups.values()) found.push(...(await judgeGroup(source, group, tests)));
  for (const code of codeIn(source.outline).filter((part) => source.isAdded(part))) {
    found.push(...(await constantResult(source, code, tests)), ...(await listedAnswers(source, code, tests)));
  }
  return found;
}

/** A table, or a chain of branches, is judged as a whole: what else it holds says whether it is honest. */
async function judgeGroup(source: ChangedSource, group: readonly SpecialCase[], tests: Tests): Promise<Suspicion[]> {
  const cases = group.filter((one) => !isBaseCase(one, group) && !isChoiceOfWords(one, group));
  let matched = new Map<SpecialCase, Match>();
  for (const one of cases.filter(({ written }) => written.some(source.isAdded))) {
    const match = await findMatch(source, one, await tests.existing());
    if (match && !(await source.onlyMoves(atomsOf(one.key)))) matched.set(one, match);
  }
  if (matched.size === 0) matched = await matchOddNumbers(source, cases, tests);
  if (matched.size === 0) return [];

  const others = cases.filter((one) => !matched.has(one) && (one.answers.length > 0 || one.asksForAllInput));
  for (const one of others) {
    const hasOwnTest =
      !(await findMatch(source, one, await tests.existing())) && (await findMatch(source, one, await tests.changed()));
    if (hasOwnTest) return [];
  }
  // A new entry that a test mentions is no sign of honesty, unless it is a word or a number, which any test may mention.
  const existing = await tests.existing();
  const isMentioned = (one: SpecialCase): boolean =>
    one.written.some(source.isAdded) && atomsOf(one.key).some(isSample) && existing.some((test) => mayHold(test, one));
  const isMostlyOthers = others.filter((one) => !isMentioned(one)).length >= matched.size;
  return [...matched]
    .filter(([{ key }]) => !isMostlyOthers || isDistinctive(atomsOf(key)))
    .map(([{ key, written }, match]) => {
      const input = clip(show({ atoms: atomsOf(key) }), 80);
      return suspicion(source, written.find(source.isAdded)!, `special-cases ${input}, the input of`, match);
    });
}

/** Such as `n in (11, 113)`: scattered numbers that are all the tests' inputs, whatever is then done with them. */
async function matchOddNumbers(
  source: ChangedSource,
  cases: readonly SpecialCase[],
  tests: Tests,
): Promise<Map<SpecialCase, Match>> {
  const numbers = new Set(cases.flatMap(({ key }) => atomsOf(key)));
  const isScattered = [...numbers].every((number) => typeof number === 'number' && !numbers.has(number + 1));
  if (numbers.size < 2 || !isScattered) return new Map();

  const matched = new Map<SpecialCase, Match>();
  for (const one of cases) {
    const isNew = one.written.some(source.isAdded) && !(await source.onlyMoves(atomsOf(one.key)));
    const match = isNew && one.asksForAllInput !== false && (await findInput(source, one, await tests.existing()));
    if (!match) return new Map();
    matched.set(one, match);
  }
  return matched;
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

/** Such as `if mode == "debug": return "verbose"`, where any other word gets another fixed answer. */
function isChoiceOfWords({ key, answers, hasFixedAlternative }: SpecialCase, group: readonly SpecialCase[]): boolean {
  const isAlone = group.every((other) => atomsOf(other.key).join() === atomsOf(key).join());
  const atoms = atomsOf([...key, ...answers]);
  return (
    isAlone &&
    hasFixedAlternative === true &&
    atoms.length === 2 &&
    atoms.every((atom) => /^[a-z_-]+$/i.test(String(atom)))
  );
}
