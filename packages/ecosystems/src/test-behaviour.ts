// How tests behave and what their output means, by every language's rules.
import type { Project } from './contracts/project.js';
import type { MissingDependency, TestBehaviour } from './contracts/test-behaviour.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { ecosystemOf, isSource } from './file-roles.js';

/** What holds for any language, and for the shells and `make`. */
const COMMON: TestBehaviour = {
  declaresSkip: /skip|todo|ignore|pending/i,
  missingProgram: [
    /(?:\b(?:ba|da|z)?sh|env|make(?:\[\d+\])?)(?:: (?:line )?\d+)?: ['\u2018]?([^\s:'\u2019]+)['\u2019]?: (?:(?:command )?not found|No such file or directory)$/m,
    /^(\w+): command not found$/m,
  ],
};
const BEHAVIOURS = [COMMON, ...ECOSYSTEMS.flatMap(({ testBehaviour }) => testBehaviour ?? [])];
const NOT_EXECUTABLE =
  /(?:\b(?:ba|da|z)?sh|env|make(?:\[\d+\])?)(?:: (?:line )?\d+)?: ['\u2018]?([^\s:'\u2019]+)['\u2019]?: (?:Permission denied|cannot execute|\S+: bad interpreter)/;
const SYNTAX_ERROR = ') broken on purpose (';

const behaviourOf = (file: string): TestBehaviour | undefined => ecosystemOf(file)?.testBehaviour;

/** A well-formed line where the language has one, so that no linter is the one to notice. */
export function breakingLine(file: string): string | undefined {
  const behaviour = behaviourOf(file);
  if (behaviour?.breakingLine) return behaviour.breakingLine(file);
  return isSource(file) && !file.endsWith('.sh') ? SYNTAX_ERROR : undefined;
}

/** The parametrised test that a case belongs to. Where names do not show that, its file stands in. */
export function testFamily(test: { file?: string; name: string }): string {
  return BEHAVIOURS.map((behaviour) => behaviour.testFamily?.(test)).find(Boolean) ?? test.file ?? '';
}

export function declaresSkip(testText: string): boolean {
  return BEHAVIOURS.some((behaviour) => behaviour.declaresSkip?.test(testText));
}

export function reportsWhoSkipped(testFile: string): boolean {
  return behaviourOf(testFile)?.reportsWhoSkipped === true;
}

export function isSlowToBuild(runner: string): boolean {
  return BEHAVIOURS.some(({ slowToBuild }) => slowToBuild?.includes(runner));
}

export function buildsByModificationTime(file: string): boolean {
  return behaviourOf(file)?.buildsByModificationTime === true;
}

export function isForeignFrame(line: string): boolean {
  return BEHAVIOURS.some(({ foreignFrame }) => foreignFrame?.test(line));
}

/** The program that, by this output, was not found. */
export function missingProgramIn(output: string): string | undefined {
  const patterns = BEHAVIOURS.flatMap(({ missingProgram }) => missingProgram ?? []);
  return patterns.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
}

export function installAdvice(program: string, command: string): string | undefined {
  return BEHAVIOURS.map((behaviour) => behaviour.installAdvice?.(program, command)).find(Boolean);
}

/** The dependency that, by this output, is not installed though the project declares it. */
export async function missingDependencyIn(output: string, project: Project): Promise<MissingDependency | undefined> {
  const program = missingProgramIn(output);
  for (const behaviour of BEHAVIOURS) {
    const names = (behaviour.missingPackage ?? []).map((pattern) => pattern.exec(output)?.[1]);
    for (const name of new Set([...names, program])) {
      const dependency = name && (await behaviour.missingDependency?.(name, project));
      if (dependency) return dependency;
    }
  }
  return undefined;
}

/** The file that, by this output, could not be started as a program. */
export function unexecutableIn(output: string): string | undefined {
  return NOT_EXECUTABLE.exec(output)?.[1];
}

/** The names of the tests that a file declares. Undefined for a language in which they cannot be told. */
export function declaredTests(file: string, text: string): string[] | undefined {
  const declaration = behaviourOf(file)?.testDeclaration;
  return declaration && [...text.matchAll(new RegExp(declaration, 'gm'))].flatMap(({ groups }) => groups?.name ?? []);
}
