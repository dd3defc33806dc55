// Reading and walking outlines. `contracts/outline.ts` says what one is.
import type { Gaming } from './contracts/gaming.js';
import type { Code, FunctionCode } from './contracts/outline.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { parseSource, parserFor } from './parse.js';
import { other } from './shared/outline-builders.js';

const JSON_FILE = /\.json$|(^|\/)\.\w+rc$/;

/** JSON is read as the JavaScript expression that it is. */
const sourceName = (path: string): string => (JSON_FILE.test(path) ? 'data.js' : path);

/** Undefined for a file that has no outline. */
export function gamingOf(path: string): Gaming | undefined {
  return parserFor(sourceName(path))?.gaming;
}

export function holdsImportSettings(path: string): boolean {
  return ECOSYSTEMS.some(({ gaming }) => gaming?.importSettings?.test(path));
}

/** With parents set, and names bound to what they were given. Throws a RangeError for code nested too deeply. */
export async function outlineOf(path: string, text: string): Promise<Code | undefined> {
  const gaming = gamingOf(path);
  const tree = gaming && (await parseSource(sourceName(path), JSON_FILE.test(path) ? `(${text}\n)` : text));
  if (!tree) return undefined;
  const root = gaming.outline(tree);
  bindNames(root, [new Map()]);
  return root;
}

export function partsOf(code: Code): Code[] {
  switch (code.kind) {
    case 'literal':
    case 'name':
    case 'module':
      return [];
    case 'member':
      return [code.object, code.property];
    case 'call':
      return [code.callee, ...code.args];
    case 'operation':
      return code.operands;
    case 'list':
      return code.items;
    case 'map':
      return code.entries.flatMap(({ key, value }) => [key, value]);
    case 'function':
      return [code.body];
    case 'branch':
      return [code.condition, code.whenTrue, ...(code.whenFalse ? [code.whenFalse] : [])];
    case 'return':
      return [code.value];
    case 'assignment':
      return [code.value, code.target];
    default:
      return code.parts;
  }
}

/** The code and all that is inside it, in order. `next` says where to go from each piece. */
export function codeIn(root: Code, next: (code: Code) => Code[] = partsOf): Code[] {
  const found = new Set<Code>();
  const waiting = [root];
  for (let code = waiting.pop(); code; code = waiting.pop()) {
    if (found.has(code)) continue;
    found.add(code);
    for (const part of next(code).toReversed()) waiting.push(part);
  }
  return [...found];
}

/** What a name stands for, through any aliases. */
export function resolved(code: Code): Code {
  return code.kind === 'name' && code.binding ? resolved(code.binding) : code;
}

/**
 * Such as `os.environ.get()`. A property that is worked out is `*`, and a parameter or a value of this file starts
 * with `?`, so that it is never taken for a global. Empty for code that has no such name.
 */
export function dottedName(code: Code): string {
  if (code.kind === 'module') return code.name;
  if (code.kind === 'name') return code.binding ? dottedName(code.binding) || `?${code.name}` : code.name;
  if (code.kind === 'call') return `${dottedName(code.callee)}()`;
  if (code.kind !== 'member') return '';
  const property = resolved(code.property);
  return `${dottedName(code.object)}.${property.kind === 'literal' ? String(property.value) : '*'}`;
}

/** What a function or a method is called where it is used, or under which name it was exported. */
export function lastName(code: Code): string {
  const isWholeModule = code.kind === 'name' && dottedName(code).includes('/') && resolved(code).kind === 'module';
  return isWholeModule ? code.name : (dottedName(code).split(/[.?]/).at(-1) ?? '');
}

/** The nearest function around the code that has a name. */
export function namedFunctionAround({ parent }: Code): FunctionCode | undefined {
  if (!parent) return undefined;
  return parent.kind === 'function' && parent.name ? parent : namedFunctionAround(parent);
}

type Scope = Map<string, Code>;

/** A function runs later than the code around it, so its body is bound last and sees all of that code's names. */
function bindNames(body: Code, scopes: [Scope, ...Scope[]]): void {
  const [own] = scopes;
  const functions: FunctionCode[] = [];

  function visit(code: Code): void {
    for (const part of partsOf(code)) part.parent = code;
    if (code.kind === 'function') {
      functions.push(code);
      if (code.name && code.parent?.kind !== 'map') own.set(code.name, code);
    } else if (code.kind === 'assignment' && code.target.kind === 'name') {
      visit(code.value);
      own.set(code.target.name, code.value);
    } else if (code.kind === 'name') {
      code.binding ??= scopes.find((scope) => scope.has(code.name))?.get(code.name);
    } else {
      partsOf(code).forEach(visit);
    }
  }

  visit(body);
  for (const { line, parameters, body: inner } of functions) {
    bindNames(inner, [new Map(parameters.map((name) => [name, other(line)])), ...scopes]);
  }
}
