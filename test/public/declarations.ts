import path from 'node:path';
import { API, type Checker, ModuleKind, SymbolFlags, type Type, TypeFlags } from 'typescript/sync';

const ENTRY_POINTS = ['dist/types/index.d.ts', 'dist/types/testing.d.ts'];

/** Types that many others use. They are spelt out once, under their own name, to keep the snapshot short. */
const BY_NAME = new Set(
  `AgentOptions Check CheckResult Entry Finding Job JobOptions Message Model ModelReply ModelRequest RunOptions
   RunResult RunState RunStore Subject SupervisorAgent TeamEvent Tool Usage Verdict Workspace`.split(/\s+/),
);

/**
 * The exported declarations, a fact a line, such as `RunResult.status: "finished"`. Types are described by their
 * shape, so renaming one that is not exported changes nothing, and widening one only adds lines.
 */
export function declarations(project: string) {
  const files = ENTRY_POINTS.map((file) => path.join(project, file));
  const api = new API({ cwd: project });
  try {
    const program = api.createProgram(files, { strict: true, module: ModuleKind.NodeNext, types: ['node'] });
    const { checker } = program.getProject();
    const exported = files.flatMap((file) => checker.getExportsOfModule(checker.getSymbolOfSourceFile(file)!));
    return exported.flatMap((alias) => {
      const symbol = checker.getAliasedSymbol(alias);
      const facts = [alias.name];
      if (symbol.flags & SymbolFlags.Value)
        facts.push(...describe(checker, checker.getTypeOfSymbol(symbol), alias.name));
      if (symbol.flags & SymbolFlags.Type)
        facts.push(...describe(checker, checker.getDeclaredTypeOfSymbol(symbol), alias.name));
      return facts;
    });
  } finally {
    api.close();
  }
}

const isOurs = (symbol: ReturnType<Type['getSymbol']>) =>
  symbol?.declarations.some((declaration) => declaration.path.includes('/dist/types/')) ?? false;

function describe(checker: Checker, type: Type, at: string, outer: Type[] = []): string[] {
  const inner = (part: Type, suffix: string) => describe(checker, part, at + suffix, [...outer, type]);
  const symbol = type.getAliasSymbol() ?? type.getSymbol();

  if (outer.length > 0 && symbol && isOurs(symbol) && BY_NAME.has(symbol.name)) return [`${at}: ${symbol.name}`];
  if (outer.includes(type)) return [];
  if (type.isUnionType()) return type.getTypes().flatMap((member) => inner(member, tagOf(checker, member)));
  if (type.flags & TypeFlags.Undefined) return [];
  if (type.flags & TypeFlags.BooleanLiteral) return [`${at}: boolean`];
  if (type.flags & TypeFlags.Instantiable) return [`${at}: generic`];
  if (!type.isObjectType() && !type.isIntersectionType()) return [`${at}: ${checker.typeToString(type)}`];

  const library = type.getSymbol();
  if (library && !isOurs(library) && !library.name.startsWith('__')) {
    const typeArguments = type.isTypeReference() && /^((Readonly)?Array|Promise|Async\w+)$/.test(library.name);
    if (!typeArguments) return [`${at}: ${library.name}`];
    return inner(checker.getTypeArguments(type)[0]!, library.name.endsWith('Array') ? '[]' : `.${library.name}`);
  }

  const properties = type
    .getProperties()
    .filter((property) => isOurs(property) && !property.name.includes('#'))
    .flatMap((property) =>
      inner(checker.getTypeOfSymbol(property), `.${property.name}${property.flags & SymbolFlags.Optional ? '?' : ''}`),
    );
  const values = type.getIndexInfos().flatMap(({ valueType }) => inner(valueType, '[key]'));
  const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()].flatMap((signature) => [
    ...signature.getParameters().flatMap((parameter, index) => inner(checker.getTypeOfSymbol(parameter), `(${index})`)),
    ...(signature.isConstruct ? [] : inner(signature.getReturnType(), '()')),
  ]);
  return [...properties, ...values, ...calls];
}

/** Tells the members of a tagged union apart. */
function tagOf(checker: Checker, member: Type) {
  const property = member.getProperty('type') ?? member.getProperty('role');
  const tag = property && checker.getTypeOfSymbol(property);
  return tag?.isStringLiteralType() ? `<${tag.value}>` : '';
}
