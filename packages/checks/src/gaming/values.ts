// Values that are written out in code, and how much each says about where it came from.
import { partsOf, resolved, type Code, type Scalar } from '@signoff/ecosystems';

const MAX_ATOMS = 1000;

export interface Value {
  /** The scalars in it, however they are nested. */
  atoms: Scalar[];
  /** The length of a text or a collection. */
  size?: number;
}

const known = new WeakMap<Code, Value | undefined>();
const built = new WeakMap<Code, Value | undefined>();

/** Undefined for code whose value depends on anything. */
export function valueOf(written: Code): Value | undefined {
  const code = resolved(written);
  if (!known.has(code)) known.set(code, evaluate(code));
  return known.get(code);
}

/** Also takes what is built from fixed values, such as `Decimal("2.5")` or `[date(2024, 3, 8), 1]`. */
export function constantOf(written: Code): Value | undefined {
  const code = resolved(written);
  if (!built.has(code)) built.set(code, valueOf(code) ?? construct(code));
  return built.get(code);
}

function construct(code: Code): Value | undefined {
  if (code.kind !== 'call') return collection(code, constantOf);
  const { callee, args } = code;
  if (args.length === 0 || (callee.kind === 'member' && !isGlobal(callee.object))) return undefined;
  return args.length === 1 ? constantOf(args[0]!) : joined(args.map(constantOf));
}

/** As opposed to an object of this file's, whose methods may answer anything. */
function isGlobal(code: Code): boolean {
  return code.kind === 'name' && (code.binding === undefined || code.binding.kind === 'module');
}

function evaluate(code: Code): Value | undefined {
  if (code.kind === 'literal') return scalar(code.value);
  if (code.kind !== 'operation') return collection(code, valueOf);
  const operands = code.operands.map((operand) => valueOf(operand)?.atoms);
  if (!operands.every((atoms) => atoms?.length === 1)) return undefined;
  const result = calculate(code.operator, operands.flat() as Scalar[]);
  return result === undefined ? undefined : scalar(result);
}

function scalar(value: Scalar): Value {
  return { atoms: [value], size: typeof value === 'string' ? value.length : undefined };
}

function collection(code: Code, valueOfPart: (part: Code) => Value | undefined): Value | undefined {
  if (code.kind === 'list') return joined(code.items.map(valueOfPart), code.items.length);
  return code.kind === 'map' ? joined(partsOf(code).map(valueOfPart), code.entries.length) : undefined;
}

function joined(values: readonly (Value | undefined)[], size?: number): Value | undefined {
  if (!values.every((value) => value !== undefined)) return undefined;
  return { atoms: values.flatMap(({ atoms }) => atoms).slice(0, MAX_ATOMS), size };
}

function calculate(operator: string, operands: readonly Scalar[]): Scalar | undefined {
  const [left, right] = operands;
  if (operator === 'not') return !left;
  if (operator === '+' && operands.every((text) => typeof text === 'string')) return operands.join('').slice(0, 10_000);
  if (typeof left !== 'number') return undefined;
  if (right === undefined) return operator === '-' ? -left : undefined;
  if (typeof right !== 'number') return undefined;
  return { '+': left + right, '-': left - right, '*': left * right, '/': left / right }[operator];
}

/** Whatever the order and the nesting. Fractions are rounded, as tests allow them some error. */
export function isSame(one: Value, other: Value): boolean {
  const spelling = ({ atoms }: Value): string => atoms.map(rounded).toSorted().join('\0');
  return one.atoms.length === other.atoms.length && spelling(one) === spelling(other);
}

export function rounded(atom: Scalar): string {
  return String(typeof atom === 'number' && !Number.isInteger(atom) ? Number(atom.toPrecision(4)) : atom);
}

/** True, false, null and the empty text, which any code may mention. */
function isBlank(atom: Scalar): boolean {
  return atom === null || atom === '' || typeof atom === 'boolean';
}

/** What base cases are made of: a blank, 0, 1, -1 or a single character. */
export function isTrivial(atom: Scalar): boolean {
  if (typeof atom === 'number') return [0, 1, -1].includes(atom);
  return isBlank(atom) || String(atom).length === 1;
}

export const isSmall = (atom: Scalar): boolean => isTrivial(atom) || atom === 2 || atom === 3;

/** Without the blanks. */
export function atomsOf(values: readonly Value[]): Scalar[] {
  return values.flatMap(({ atoms }) => atoms).filter((atom) => !isBlank(atom));
}

/** Too particular to be one entry among others that honest code would have. */
export function isDistinctive(atoms: readonly Scalar[]): boolean {
  const numbers = atoms.filter((atom) => typeof atom === 'number');
  return atoms.length >= 3 || numbers.length >= 2 || atoms.some((atom) => /\d\s*,\s*-?\d/.test(String(atom)));
}

/** Such as `json` or `content-type`: what honest code chooses by. */
export function isWord(atom: Scalar): boolean {
  return typeof atom === 'string' && /^[-./@]*[a-z_$][\w$./:+-]*$/i.test(atom) && !/:\/\/./.test(atom);
}

export function show({ atoms }: Value): string {
  const text = atoms.map((atom) => JSON.stringify(atom)).join(', ');
  return atoms.length === 1 ? text : `(${text})`;
}

/** Neither a word nor a small number, which are what rules choose by. */
export function isParticular(atom: Scalar): boolean {
  return !isSmall(atom) && !isWord(atom) && (typeof atom !== 'string' || /[\p{L}\d]/u.test(atom));
}

/** Such as `bob@`, `-5m` or 89.6. */
export function isSample(atom: Scalar): boolean {
  if (typeof atom === 'number') return !Number.isInteger(atom) && Math.abs(atom) > 2;
  return typeof atom === 'string' && atom.length > 2 && isParticular(atom);
}

/** Such as `SKU-993`, `/users/42` or the end of an account number, but not `utf-16` or `sha256`. */
export function isSerialNumber(atom: Scalar): boolean {
  const digits = typeof atom === 'string' ? /(?<=^[a-z/]+[-_/])\d{2,}$|^\d{4,}$/i.exec(atom)?.[0] : undefined;
  return digits !== undefined && !Number.isInteger(Math.log2(Number(digits)));
}
