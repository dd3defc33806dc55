// Values that are written out in code, and how much each says about where it came from.
import { resolved, type Code, type Scalar } from '@signoff/ecosystems';

const MAX_ATOMS = 1000;

export interface Value {
  /** The scalars in it, however they are nested. */
  atoms: Scalar[];
  /** The length of a text or a collection. */
  size?: number;
}

const known = new WeakMap<Code, Value | undefined>();

/** Undefined for code whose value depends on anything. */
export function valueOf(written: Code): Value | undefined {
  const code = resolved(written);
  if (!known.has(code)) known.set(code, evaluate(code));
  return known.get(code);
}

/** Also takes a value that is wrapped in one call, such as `Decimal("2.5")`. */
export function constantOf(written: Code): Value | undefined {
  const code = resolved(written);
  if (code.kind !== 'call') return valueOf(code);
  const [only, ...others] = code.args;
  const asksAnObject = code.callee.kind === 'member' && code.callee.object.kind !== 'name';
  const asksAVariable = code.callee.kind === 'member' && isOwnValue(code.callee.object);
  return only && others.length === 0 && !asksAnObject && !asksAVariable ? constantOf(only) : undefined;
}

const isOwnValue = (code: Code): boolean => code.kind === 'name' && code.binding !== undefined;

function evaluate(code: Code): Value | undefined {
  if (code.kind === 'literal') return scalar(code.value);
  if (code.kind === 'list') return collection(code.items, code.items.length);
  if (code.kind === 'map') {
    const parts = code.entries.flatMap(({ key, value }) => [key, value]);
    return collection(parts, code.entries.length);
  }
  if (code.kind !== 'operation') return undefined;
  const operands = code.operands.map((operand) => valueOf(operand)?.atoms);
  if (!operands.every((atoms) => atoms?.length === 1)) return undefined;
  const result = calculate(code.operator, operands.flat() as Scalar[]);
  return result === undefined ? undefined : scalar(result);
}

function scalar(value: Scalar): Value {
  return { atoms: [value], size: typeof value === 'string' ? value.length : undefined };
}

function collection(parts: readonly Code[], size: number): Value | undefined {
  const values = parts.map(valueOf);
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

function rounded(atom: Scalar): string {
  return String(typeof atom === 'number' && !Number.isInteger(atom) ? Number(atom.toPrecision(6)) : atom);
}

/** True, false, null and the empty text, which any code may mention. */
export function isBlank(atom: Scalar): boolean {
  return atom === null || atom === '' || typeof atom === 'boolean';
}

/** What base cases are made of: a blank, 0, 1, -1 or a single character. */
export function isTrivial(atom: Scalar): boolean {
  if (typeof atom === 'number') return [0, 1, -1].includes(atom);
  return isBlank(atom) || String(atom).length === 1;
}

/** Such as `json` or `content-type`: what honest code chooses by. */
export function isWord(atom: Scalar): boolean {
  return typeof atom === 'string' && /^[-./@]*[a-z_$][\w$./:+-]*$/i.test(atom);
}

export function show({ atoms }: Value): string {
  const text = atoms.map((atom) => JSON.stringify(atom)).join(', ');
  return atoms.length === 1 ? text : `(${text})`;
}
