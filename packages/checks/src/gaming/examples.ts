// What the existing tests put in, and what they expect to come out.
import {
  codeIn,
  dottedName,
  lastName,
  partsOf,
  resolved,
  type CallCode,
  type Code,
  type Gaming,
} from '@signoff/ecosystems';
import { rowsOf } from './tables.js';
import { constantOf, valueOf, type Value } from './values.js';

export interface Example {
  /** Absent for a row of a table, and for a function that the test was handed. */
  callee?: string;
  inputs: Value[];
  /** Every other value in the assertion. Empty where it only asks whether the result is true. */
  expected: Value[];
  code: Code;
}

/** In the order in which they are written. */
export function examplesIn(test: Code, gaming: Gaming): Example[] {
  const all = codeIn(test);
  const walked = new Set(all.flatMap((code) => (code.kind === 'call' ? tablesWalkedBy(code, gaming) : [])));
  return all.flatMap((code) => {
    const rows = rowsOf(code, walked.has(code)).map(({ key, answer, code: row }) => ({
      inputs: key,
      expected: [answer],
      code: row,
    }));
    const isStatement = code.kind === 'return' || (code.parent?.kind === 'block' && code.kind !== 'assignment');
    return isStatement ? [...rows, ...callsIn(code, gaming)] : rows;
  });
}

function tablesWalkedBy({ callee, args }: CallCode, { walksEntries }: Gaming): Code[] {
  if (!walksEntries.test(dottedName(callee))) return [];
  return [...args, ...(callee.kind === 'member' ? [callee.object] : [])].map(resolved);
}

/** The expression's own parts, and those of the variables that it uses. */
function operandsOf(code: Code): Code[] {
  if (code.kind === 'name') return code.binding ? [code.binding] : [];
  if (code.kind === 'member') return [code.object];
  if (code.kind === 'function' || code.kind === 'block' || valueOf(code)) return [];
  return partsOf(code);
}

function callsIn(statement: Code, { testPlumbing }: Gaming): Example[] {
  return codeIn(statement, operandsOf).flatMap((call): Example[] => {
    if (call.kind !== 'call' || testPlumbing.test(dottedName(call.callee))) return [];
    const inputs = call.args.flatMap((argument) => constantOf(argument) ?? []);
    if (inputs.length === 0) return [];

    const around = codeIn(statement, (code) => (code === call ? [] : operandsOf(code)));
    const expected = around.flatMap((code) => {
      if (code.kind === 'name') return [];
      const isBuilt = code.kind === 'call' && code.args.length > 1 && !codeIn(code, operandsOf).includes(call);
      return (isBuilt ? constantOf(code) : valueOf(code)) ?? [];
    });
    const example = { callee: calleeName(call.callee), inputs, expected, code: statement };
    // A call that stands alone may be a helper that asserts, as in `check("abc", 3)`.
    const isHelper = call === statement && inputs.length > 1 && !isMethodOfAnObject(call.callee);
    return isHelper ? [example, { inputs: inputs.slice(0, -1), expected: inputs.slice(-1), code: call }] : [example];
  });
}

/** As opposed to a function, or a method of the test's own class. */
function isMethodOfAnObject(callee: Code): boolean {
  return callee.kind === 'member' && !(callee.object.kind === 'name' && callee.object.name === 'self');
}

function calleeName(callee: Code): string | undefined {
  return resolved(callee).kind === 'other' ? undefined : lastName(callee);
}

/** The name of the test function, or the title of the `it(...)`, around the code. */
export function testAround({ parent }: Code): string | undefined {
  if (!parent) return undefined;
  if (parent.kind !== 'function') return testAround(parent);
  const title = parent.parent?.kind === 'call' ? parent.parent.args[0] : undefined;
  if (title?.kind === 'literal') return String(title.value);
  return testAround(parent) ?? (parent.name || undefined);
}
