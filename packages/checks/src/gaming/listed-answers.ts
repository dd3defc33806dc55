// Lists of the answers that the tests expect, with no input beside each.
import { codeIn, dottedName, partsOf, resolved, type Code } from '@signoff/ecosystems';
import type { Example } from './examples.js';
import { isExpected, suspicion } from './match.js';
import type { ChangedSource, Suspicion } from './source.js';
import type { Tests } from './tests.js';
import { atomsOf, constantOf, isSame, isSmall, isWord, type Value } from './values.js';

/** A list, or the values of a map, that are the answers of the tests in their order, whatever picks among them. */
export async function listedAnswers(source: ChangedSource, code: Code, tests: Tests): Promise<Suspicion[]> {
  const values = constantsIn(code);
  // A file without functions is compared with every test, so a short list, such as a version, matches by chance.
  if (values.length < (source.functions.length > 0 ? 2 : 5)) return [];
  const atoms = atomsOf(values);
  const isRunOfBooleans =
    code.kind === 'list' && values.length > 3 && values.every((value) => typeof value.atoms[0] === 'boolean');
  const isOrdinary = !isRunOfBooleans && atoms.every((atom) => isWord(atom) || isSmall(atom));
  const isConsumed =
    code.parent?.kind === 'call' || code.parent?.kind === 'assignment' || code.parent?.kind === 'member';
  if (!isConsumed) return [];
  // Words count only if the order of the calls picks among them, or a second list holds the inputs.
  const needsInputs = isOrdinary && !isUsedUp(code, source);
  const keyLists = needsInputs && atoms.length > 0 ? listsBeside(code).map(constantsIn) : [];
  if (needsInputs && !keyLists.some((keys) => keys.length === values.length)) return [];

  for (const test of (await tests.existing()).filter(source.isTestedBy)) {
    const examples = (await test.examples()).filter(({ expected }) => expected.length > 0);
    const example = examples.find((first, start) => {
      const run = examples.slice(start, start + values.length).filter(({ callee }) => callee === first.callee);
      if (run.length < values.length || !run.every((one, index) => isExpected(values[index]!, one))) return false;
      return !needsInputs || keyLists.some((keys) => areInputsOf(keys, run));
    });
    if (example && !(await source.onlyMoves(atoms))) {
      return [
        suspicion(source, code, 'lists the expected answers, starting with that of', { test, code: example.code }),
      ];
    }
  }
  return [];
}

/** Empty unless every item of the list, or every value of the map, is fixed. */
function constantsIn(code: Code): Value[] {
  const items = code.kind === 'map' ? code.entries.map(({ value }) => value) : code.kind === 'list' ? code.items : [];
  const values = items.map(constantOf);
  return values.every((value) => value !== undefined) ? values : [];
}

/** The lists that the statements before and after this one assign. */
function listsBeside(list: Code): Code[] {
  const statement =
    list.parent?.parent?.kind === 'block' && list.parent.parent.parts.length === 1 ? list.parent.parent : list.parent;
  const statements = list.kind === 'list' && statement?.parent ? partsOf(statement.parent) : [];
  const position = statements.indexOf(statement!);
  const neighbours = [statements[position - 1], statements[position + 1]].filter((code) => code !== undefined);
  return neighbours
    .flatMap((code) => codeIn(code))
    .filter(({ kind, parent }) => kind === 'list' && parent?.kind === 'assignment');
}

function areInputsOf(keys: readonly Value[], examples: readonly Example[]): boolean {
  return (
    keys.length === examples.length &&
    examples.every(({ inputs }, index) => inputs.some((input) => isSame(input, keys[index]!)))
  );
}

/** Whether items are taken off the list one by one, so that the order of the calls picks the answer. */
function isUsedUp(list: Code, { outline, gaming }: ChangedSource): boolean {
  return codeIn(outline).some((call) => {
    if (call.kind !== 'call' || !gaming.takesNext.test(dottedName(call.callee))) return false;
    const receiver = call.callee.kind === 'member' ? [call.callee.object] : [];
    return [...receiver, ...call.args].some((operand) => resolved(operand) === list);
  });
}
