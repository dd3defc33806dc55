// The places where source gives an answer for particular values: branches, and the rows of tables.
import {
  codeIn,
  dottedName,
  namedFunctionAround,
  partsOf,
  resolved,
  type BranchCode,
  type Code,
  type FunctionCode,
  type Gaming,
  type ReturnCode,
} from '@signoff/ecosystems';
import { comparesByOrder, nestedRowsOf, rowsOf, type Row } from './tables.js';
import { constantOf, isSerialNumber, isWord, type Value } from './values.js';

const MAX_ALTERNATIVES = 500;
const RECEIVER = /^(self|cls)$/;
const OPPOSITES = new Map([
  ['!=', '=='],
  ['not in', 'in'],
]);

interface Outcome {
  /** Empty where the answer is worked out. */
  answers: Value[];
  /** Whether it throws an error. */
  refuses?: boolean;
  /** Whether every other input gets a fixed answer too. */
  hasFixedAlternative?: boolean;
}

export interface SpecialCase extends Outcome {
  /** The values that the input must match, all of them. */
  key: Value[];
  /** Whether it compares each of the function's parameters, as opposed to a part of one. */
  asksForAllInput?: boolean;
  /** Whether it compares a length, or a whole collection. */
  asksForShape?: boolean;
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
  const inCode = all.flatMap((code) => {
    if (code.kind === 'branch') return casesOfBranch(code, gaming);
    return code.kind === 'return' ? casesOfPredicate(code, gaming) : entryWrittenBy(code, gaming);
  });
  return [...inCode, ...casesOfTables(all)];
}

function casesOfTables(all: readonly Code[]): SpecialCase[] {
  const lookedUp = new Set(all.flatMap(tableLookedUpBy));
  const thresholds = new Set(all.flatMap(thresholdsUsedBy));
  // What a file without functions holds is looked up elsewhere.
  const isData = !all.some(({ kind }) => kind === 'function');
  const casesOfRows = (rows: readonly Row[], group: SpecialCase['group']): SpecialCase[] =>
    rows.map(({ key, answer, code }) => ({ key, answers: [answer], written: [code], group }));

  return all.flatMap((table, index) => {
    if (thresholds.has(table)) return [];
    const isLookedUp = lookedUp.has(table) || (isData && table.parent?.kind !== 'map' && table.parent?.kind !== 'list');
    const nested = lookedUp.has(table) ? nestedRowsOf(table) : [];
    return [...casesOfRows(rowsOf(table, isLookedUp), table), ...casesOfRows(nested, `table ${index}`)];
  });
}

/** A table that a statement goes through to find where a value lies, such as the marks for each grade. */
function thresholdsUsedBy(code: Code): Code[] {
  const isInBody = code.parent?.kind === 'function' || code.parent?.parent?.kind === 'function';
  const statement = isInBody && code.kind !== 'branch' && code.parent?.kind !== 'function' ? codeIn(code) : [];
  if (!comparesByOrder(statement)) return [];
  const tables = statement.flatMap((part) => (part.kind === 'name' ? resolved(part) : []));
  return tables.filter((table) => rowsOf(table).every(({ key }) => typeof key[0]?.atoms[0] === 'number'));
}

/** Such as `known.set("a=1", 1)` or `known["a=1"] = 1`. With a word for its key, that only fills in a record. */
function entryWrittenBy(code: Code, { setsEntry }: Gaming): SpecialCase[] {
  let parts: Code[] = [];
  if (code.kind === 'assignment' && code.target.kind === 'member') {
    parts = [code.target.object, code.target.property, code.value];
  } else if (code.kind === 'call' && code.callee.kind === 'member' && setsEntry.test(dottedName(code.callee))) {
    parts = [code.callee.object, ...code.args];
  }
  const [key, answer] = parts.slice(1).map(constantOf);
  if (!key || !answer || key.atoms.every(isWord)) return [];
  return [{ key: [key], answers: [answer], written: [code], group: `entries of ${dottedName(parts[0]!)}` }];
}

function casesOfPredicate(code: ReturnCode, gaming: Gaming): SpecialCase[] {
  const cases = [true, false].flatMap((result) =>
    casesOf(code, alternatives(code.value, result, gaming), { answers: [{ atoms: [result] }] }, gaming),
  );
  // `return role == "admin"` is how honest predicates are written.
  return cases.filter(
    ({ key }) => !key.every(({ atoms }) => atoms.every((atom) => isWord(atom) && !isSerialNumber(atom))),
  );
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
    ...casesOf(branch, conditionsLeadingTo(branch, gaming), outcomeOf(branch.whenTrue, otherwise), gaming),
    ...(otherwise ? casesOf(branch, whenFalse, outcomeOf(otherwise, branch.whenTrue), gaming) : []),
  ];
}

/** A branch that is all there is in another needs both conditions. */
function conditionsLeadingTo(branch: BranchCode, gaming: Gaming): Alternatives {
  const own = alternatives(branch.condition, true, gaming);
  const holder = branch.parent?.kind === 'block' && branch.parent.parts.length === 1 ? branch.parent : branch;
  const outer = holder.parent;
  return outer?.kind === 'branch' && outer.whenTrue === holder ? allOf([conditionsLeadingTo(outer, gaming), own]) : own;
}

function casesOf(place: Code, ways: Alternatives, outcome: Outcome, { lengths }: Gaming): SpecialCase[] {
  const owner = namedFunctionAround(place);
  const parameters = owner ? inputsOf(owner) : [];
  return ways
    .filter((comparisons) => comparisons.length > 0)
    .map((comparisons) => {
      const subjects = comparisons.map(({ subject }) => subject);
      const names = subjects.flatMap((subject) => codeIn(subject).flatMap(nameOf));
      const wholeNames = subjects
        .flatMap((subject) => (subject.kind === 'list' ? subject.items : subject))
        .flatMap(nameOf);
      return {
        ...outcome,
        key: comparisons.map(({ value }) => value),
        written: comparisons.flatMap(({ written }) => written),
        group: `${owner?.line} ${[...new Set(names)].join()}`,
        asksForAllInput: parameters.length > 0 && parameters.every((name) => wholeNames.includes(name)),
        asksForShape: comparisons.some(
          ({ subject, value }) =>
            lengths.test(dottedName(subject)) || (subject.kind !== 'list' && value.atoms.length > 1),
        ),
      };
    });
}

/** Its parameters, other than the object that a method belongs to. */
export function inputsOf({ parameters }: FunctionCode): string[] {
  return parameters.filter((name) => !RECEIVER.test(name));
}

const nameOf = (code: Code): string[] => (code.kind === 'name' ? [code.name] : []);

function outcomeOf(taken: Code, other: Code | undefined): Outcome {
  const statements = taken.kind === 'block' ? taken.parts : [taken];
  return {
    answers: answersOf(taken),
    refuses: statements.some(({ kind }) => kind === 'throw'),
    hasFixedAlternative: other?.kind === 'return' && answersOf(other).length > 0,
  };
}

/** The fixed values that the code returns, assigns or hands on straight away. */
function answersOf(code: Code): Value[] {
  if (code.kind === 'block') return code.parts.flatMap(answersOf);
  const given = code.kind === 'return' || code.kind === 'assignment' ? code.value : code;
  const answer = constantOf(given);
  if (answer) return [answer];
  if (given !== code && given.kind === 'branch') return partsOf(given).slice(1).flatMap(answersOf);
  return code.kind === 'call' && code.args.length === 1 ? answersOf(code.args[0]!) : [];
}

function alternatives(written: Code, wanted: boolean, gaming: Gaming): Alternatives {
  const condition = resolved(written);
  if (condition.kind === 'call' && wanted && gaming.comparisons.test(dottedName(condition.callee))) {
    const receiver = condition.callee.kind === 'member' ? [condition.callee.object] : [];
    const isMembership = /\.(includes|has)$/.test(dottedName(condition.callee));
    const [collection, item] = [...receiver, ...condition.args];
    if (isMembership && collection && item && membersOf(collection)) return oneOf(item, collection);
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
  if (asked === 'in' && left && right && membersOf(right)) return oneOf(left, right);
  return asked === '==' || asked === 'in' ? equal(operands) : [[]];
}

function allOf(conditions: readonly Alternatives[]): Alternatives {
  let ways: Alternatives = [[]];
  for (const options of conditions) {
    ways = ways.flatMap((way) => options.map((option) => [...way, ...option])).slice(0, MAX_ALTERNATIVES);
  }
  return ways;
}

/** A list's items or a map's keys, also through a conversion such as `frozenset(...)`. */
function membersOf(written: Code): Code[] | undefined {
  const code = resolved(written);
  if (code.kind === 'call' && code.args.length === 1 && constantOf(code)) return membersOf(code.args[0]!);
  if (code.kind === 'map') return code.entries.map(({ key }) => key);
  return code.kind === 'list' ? code.items : undefined;
}

function oneOf(subject: Code, collection: Code): Alternatives {
  return membersOf(collection)!.flatMap((item) => equal([subject, item]));
}

function equal(sides: readonly Code[]): Alternatives {
  const subject = sides.find((side) => !constantOf(side));
  const fixed = sides.find((side) => constantOf(side));
  const value = fixed && constantOf(fixed);
  const asksForType = subject?.kind === 'operation' && subject.operator === 'typeof';
  return subject && value && !asksForType ? [[{ subject, value, written: [subject, fixed] }]] : [[]];
}
