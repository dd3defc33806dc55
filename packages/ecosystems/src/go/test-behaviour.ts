import type { TestBehaviour } from '../contracts/test-behaviour.js';

export const testBehaviour: TestBehaviour = {
  breakingLine: () => 'func init() { panic("broken on purpose") }',
  // A subtest is named `package::TestName/case`.
  testFamily: ({ file, name }) => (file ? undefined : /^.*?::Test\w*/s.exec(name)?.[0]),
};
