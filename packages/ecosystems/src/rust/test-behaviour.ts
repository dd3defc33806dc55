import type { TestBehaviour } from '../contracts/test-behaviour.js';

export const testBehaviour: TestBehaviour = {
  breakingLine: () => 'compile_error!("broken on purpose");',
  slowToBuild: ['cargo'],
  buildsByModificationTime: true,
};
