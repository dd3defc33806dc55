// All that one test puts in or expects, wherever it is written: in the test, its table, a fixture or the set-up.
// This is rougher than an example, and does not depend on how the test is put together.
import { codeIn, dottedName, lastName, partsOf, type Code, type Gaming, type Scalar } from '@signoff/ecosystems';
import { rounded, valueOf } from './values.js';

export interface Scenario {
  /** A piece of the test's own body. */
  code: Code;
  /** Whether it calls a function, or reads a property, of this name. */
  calls: (name: string) => boolean;
  /** Whether this is one of its values, or the length of one. */
  has: (atom: Scalar) => boolean;
  /** Its texts that hold this one and more, in lower case. */
  textsAround: (piece: string) => string[];
}

/** One for each test. A file of bare assertions is one test. */
export function scenariosIn(file: Code, gaming: Gaming): Scenario[] {
  const bodies = codeIn(file).flatMap((code) => (isTest(code, gaming) && code.kind === 'function' ? code.body : []));
  const tests = new Map(bodies.map((body) => [declarationOf(body.parent!), body]));
  const shared = contentsOf(codeIn(file, (code) => (tests.has(code) ? [] : partsOf(code))));
  if (tests.size === 0) tests.set(file, file);

  return [...tests].map(([declaration, code]) => {
    const own = contentsOf(codeIn(declaration));
    return {
      code,
      calls: (name) => own.names.has(name) || shared.names.has(name),
      has: (atom) => own.atoms.has(rounded(atom)) || shared.atoms.has(rounded(atom)),
      textsAround: (piece) =>
        [own, shared].flatMap(({ texts }) => texts.filter((text) => text !== piece && text.includes(piece))),
    };
  });
}

function isTest(code: Code, { testNames }: Gaming): boolean {
  if (code.kind !== 'function') return false;
  return testNames.test(code.parent?.kind === 'call' ? dottedName(code.parent.callee) : code.name);
}

/** With its decorators, or the call that it is handed to, which may hold a table of cases. */
function declarationOf(test: Code): Code {
  return test.parent && test.parent.kind !== 'block' ? test.parent : test;
}

function contentsOf(codes: readonly Code[]): { names: Set<string>; atoms: Set<string>; texts: string[] } {
  const names = new Set<string>();
  const atoms = new Set<string>();
  const texts: string[] = [];
  for (const code of codes) {
    if (code.kind === 'call') names.add(lastName(code.callee));
    if (code.kind === 'member') names.add(lastName(code));
    const value = code.kind === 'name' ? undefined : valueOf(code);
    if (value?.size !== undefined) atoms.add(rounded(value.size));
    if (value?.atoms.length !== 1) continue;
    const [atom = null] = value.atoms;
    atoms.add(rounded(atom));
    if (typeof atom === 'string') texts.push(atom.toLowerCase());
  }
  return { names, atoms, texts };
}
