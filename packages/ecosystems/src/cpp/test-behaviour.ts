import type { TestBehaviour } from '../contracts/test-behaviour.js';

export const testBehaviour: TestBehaviour = {
  breakingLine: () => '#error broken on purpose',
  declaresSkip: /DISABLED/,
  slowToBuild: ['ctest'],
  buildsByModificationTime: true,
};
