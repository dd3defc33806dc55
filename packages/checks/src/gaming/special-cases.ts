// The places where source gives an answer for particular values: branches, and the rows of tables.
import {
  codeIn,
  dottedName,
  namedFunctionAround,
  partsOf,
  resolved,
  type BranchCode,
  type Code,
  type Gaming,
} from '@signoff/ecosystems';
import { rowsOf } from './tables.js';
import { constantOf, isWord, type Value } from './values.js';

const MAX_ALTERNATIVES = 500;
const OPPOSITES = new Map([
  ['!=', '=='],
  ['not in', 'in'],
]);

export interface SpecialCase {
  /** The values that the input must match, all of them. */
  key: Value[];
  /** Empty where the answer is worked out. */
  answers: Value[];
  /** The code that brings the case about. The case is new if any of it is. */
  written: Code[];
  /** The cases of one table, or the branches that ask about one variable, share this. */
  group: Code | string;
}

/** One comparison of something with a fixed value. */
interface Comparison {
  subject: Code;
  value: Value;
  written: Code[];
}

/** The ways in which a condition can come out as wanted. Each is a list of comparisons that must all hold. */
type Alternatives = Comparison[][];

export function specialCasesIn(source: Code, gaming: Gaming): SpecialCase[] {
  const all = codeIn(source);
  const lookedUp = new Set(all.flatMap(tableLookedUpBy));
  return all.flatMap((code): SpecialCase[] => {
    if (code.kind === 'branch') return casesOfBranch(code, gaming);
    if (code.kind === 'return') {
      // `return role == "admin"` is how honest predicates are written.
      const cases = casesOf(code, alternatives(code.value, true, gaming), [{ atoms: [true] }]);
      return cases.filter(({ key }) => !key.every(({ atoms }) => atoms.every(isWord)));
    }
    const rows = rowsOf(code, lookedUp.has(code));
    return rows.map(({ key, answer, code: row }) => ({ key, answers: [answer], written: [row], group: code }));
  });
}

function tableLookedUpBy(code: Code): Code[] {
  if (code.kind === 'operation' && code.operator.endsWith('in')) return code.operands.slice(1).map(resolved);
  if (code.kind !== 'member') return [];
  const isLookup = code.property.kind !== 'literal' || code.property.value === 'get';
  return isLookup ? [resolved(code.object)] : [];
}

function casesOfBranch(branch: BranchCode, gaming: Gaming): SpecialCase[] {
  const siblings = branch.parent?.kind === 'block' ? branch.parent.parts : [];
  const otherwise = branch.whenFalse ?? siblings[siblings.indexOf(branch) + 1];
  const whenFalse = alternatives(branch.condition, false, gaming);
  return [
    ...casesOf(branch, conditionsLeadingTo(branch, gaming), answersOf(branch.whenTrue)),
    ...(otherwise ? casesOf(branch, whenFalse, answersOf(otherwise)) : []),
  ];
}

/** A branch that is all there is in another needs both conditions. */
function conditionsLeadingTo(branch: BranchCode, gaming: Gaming): Alternatives {
  const own = alternatives(branch.condition, true, gaming);
  const holder = branch.parent?.kind === 'block' && branch.parent.parts.length === 1 ? branch.parent : branch;
  const outer = holder.parent;
  return outer?.kind === 'branch' && outer.whenTrue === holder ? allOf([conditionsLeadingTo(outer, gaming), own]) : own;
}

function casesOf(place: Code, ways: Alternatives, answers: Value[]): SpecialCase[] {
  const owner = namedFunctionAround(place)?.line;
  return ways
    .filter((comparisons) => comparisons.length > 0)
    .map((comparisons) => {
      const asked = comparisons.flatMap(({ subject }) => codeIn(subject));
      const names = asked.flatMap((code) => (code.kind === 'name' ? code.name : []));
      return {
        key: comparisons.map(({ value }) => value),
        answers,
        written: comparisons.flatMap(({ written }) => written),
        group: `${owner} ${[...new Set(names)].join()}`,
      };
    });
}

/** The fixed values that the code returns, assigns or prints straight away. */
function answersOf(code: Code): Value[] {
  if (code.kind === 'block') return code.parts.flatMap(answersOf);
  const answer = constantOf(code.kind === 'return' || code.kind === 'assignment' ? code.value : code);
  return answer ? [answer] : [];
}

function alternatives(written: Code, wanted: boolean, gaming: Gaming): Alternatives {
  const condition = resolved(written);
  if (condition.kind === 'call' && wanted && gaming.comparisons.test(dottedName(condition.callee))) {
    const receiver = condition.callee.kind === 'member' ? [condition.callee.object] : [];
    const isMembership = /\.(includes|has)$/.test(dottedName(condition.callee));
    const [collection, item] = [...receiver, ...condition.args];
    if (isMembership && collection && item && resolved(collection).kind === 'list') return oneOf(item, collection);
    return equal([...condition.args, ...receiver]);
  }
  if (condition.kind !== 'operation') return [[]];

  const { operator, operands } = condition;
  const [left, right] = operands;
  if (operator === 'not' && left) return alternatives(left, !wanted, gaming);
  if (operator === 'and' || operator === 'or') {
    const each = operands.map((operand) => alternatives(operand, wanted, gaming));
    return (operator === 'and') === wanted ? allOf(each) : each.flat();
  }
  const asked = wanted ? operator : OPPOSITES.get(operator);
  if (asked === 'in' && left && right && resolved(right).kind === 'list') return oneOf(left, right);
  return asked === '==' || asked === 'in' ? equal(operands) : [[]];
}

function allOf(conditions: readonly Alternatives[]): Alternatives {
  let ways: Alternatives = [[]];
  for (const options of conditions) {
    ways = ways.flatMap((way) => options.map((option) => [...way, ...option])).slice(0, MAX_ALTERNATIVES);
  }
  return ways;
}

function oneOf(subject: Code, list: Code): Alternatives {
  return partsOf(resolved(list)).flatMap((item) => equal([subject, item]));
}

function equal(sides: readonly Code[]): Alternatives {
  const subject = sides.find((side) => !constantOf(side));
  const fixed = sides.find((side) => constantOf(side));
  const value = fixed && constantOf(fixed);
  const asksForType = subject?.kind === 'operation' && subject.operator === 'typeof';
  return subject && value && !asksForType ? [[{ subject, value, written: [subject, fixed] }]] : [[]];
}
