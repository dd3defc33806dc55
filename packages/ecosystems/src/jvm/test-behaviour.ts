import type { TestBehaviour } from '../contracts/test-behaviour.js';

export const testBehaviour: TestBehaviour = {
  // The compiler reads every source file, so breaking one would show nothing about the tests.
  breakingLine: () => undefined,
  declaresSkip: /@(Dis|En)abled|\bassum(e|ing)/,
  slowToBuild: ['maven', 'gradle'],
  buildsByModificationTime: true,
  foreignFrame: /^\s*at (java\.base\/|(java|jdk|sun|org\.(junit|testng|gradle|apache\.maven))\.)/,
};
