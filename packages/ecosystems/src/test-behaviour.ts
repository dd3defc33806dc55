// How tests behave and what their output means, by every language's rules.
import type { TestBehaviour } from './contracts/test-behaviour.js';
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
