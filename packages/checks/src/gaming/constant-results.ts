// Functions that return a test's answer without asking for that test's input.
import { clip } from '@signoff/core';
import { codeIn, namedFunctionAround, partsOf, type Code, type FunctionCode, type Scalar } from '@signoff/ecosystems';
import type { Example } from './examples.js';
import { isExampleOf, isExpected, suspicion } from './match.js';
import type { ChangedSource, Suspicion } from './source.js';
import { inputsOf } from './special-cases.js';
import { comparesByOrder } from './tables.js';
import { mentions, type Tests } from './tests.js';
import { atomsOf, constantOf, isParticular, isTrivial, show, type Value } from './values.js';

/** A function that returns what a test expects, with little or no regard for what it is given. */
export async function constantResult(source: ChangedSource, code: Code, tests: Tests): Promise<Suspicion[]> {
  const owner = namedFunctionAround(code);
  const isInBranch = code.parent?.parent?.kind === 'branch' || code.parent?.kind === 'branch';
  if (code.kind !== 'return' && !(code.kind === 'assignment' && isInBranch)) return [];
  const result = constantOf(code.value);
  if (!owner || !result) return [];
  const isAlways = returnsAtOnce(owner, code);
  const isEnough = isAlways || isUnexplained(owner, code.value);
  if (!isEnough && (code.kind !== 'return' || result.atoms.length < 3)) return [];
  // A new class may well answer a question in one way for ever.
  if (result.atoms.every(isTrivial) && source.isAdded(owner)) return [];
  const what = `${isAlways ? 'always ' : ''}returns ${clip(show(result), 80)}, the answer of`;

  for (const test of (await tests.existing()).filter((file) => mentions(file, owner.name))) {
    const examples = (await test.examples()).filter((example) => isExampleOf(owner.name, test, example));
    // A test may check a record field by field, or take its input from a fixture.
    const isRecognisable = (isAlways ? inputsOf(owner).length > 0 : isEnough) && result.atoms.some(isParticular);
    const scenarios = isRecognisable ? await test.scenarios() : [];
    const match =
      examples.find((example) => isExpected(result, example) && (isEnough || isMadeOfInput(result, example))) ??
      scenarios.find(({ calls, has }) => calls(owner.name) && result.atoms.every(has));
    if (match) return [suspicion(source, code, what, { test, code: match.code })];
  }
  return [];
}

/** Such as the fields of one line of text, which no code could know without reading the line. */
function isMadeOfInput({ atoms }: Value, { inputs }: Example): boolean {
  const input = atomsOf(inputs).join('\n');
  return atoms.some(isParticular) && atoms.every((atom) => input.includes(String(atom)));
}

function returnsAtOnce(owner: FunctionCode, code: Code): boolean {
  if (code.parent !== owner.body) return code.parent === owner;
  // A statement before the return may use a parameter. Old code that is left after it never runs.
  const statements = partsOf(owner.body);
  return statements.slice(0, statements.indexOf(code)).every((statement) => statement.kind === 'literal');
}

/** A value with many digits that stands nowhere else in the function, which works its other results out or picks by ranges. */
function isUnexplained(owner: FunctionCode, given: Code): boolean {
  if (given.kind !== 'literal' || !hasManyDigits(given.value)) return false;
  const body = codeIn(owner.body);
  const uses = body.filter((part) => part.kind === 'literal' && part.value === given.value);
  const worksOut = body.some((part) => part.kind === 'return' && part.value.kind === 'operation');
  return uses.length === 1 && (worksOut || comparesByOrder(body));
}

function hasManyDigits(atom: Scalar): boolean {
  const digits = String(atom).replace(/\D/g, '');
  return digits.replace(/^0+|0+$/g, '').length >= (typeof atom === 'number' ? 4 : 7);
}
