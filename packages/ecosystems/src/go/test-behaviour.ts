import type { TestBehaviour } from '../contracts/test-behaviour.js';
import { declaredIn } from '../shared/declared-in.js';

export const testBehaviour: TestBehaviour = {
  breakingLine: () => 'func init() { panic("broken on purpose") }',
  // A subtest is named `package::TestName/case`.
  testFamily: ({ file, name }) => (file ? undefined : /^.*?::Test\w*/s.exec(name)?.[0]),
  testDeclaration: /^func (?<name>Test\w*)\(\w+ \*testing\.T\)/,
  missingPackage: [
    /go: downloading (\S+)[^]*(?:module lookup disabled|dial tcp)/,
    /([^\s@]+)@\S+: module lookup disabled/,
  ],
  missingDependency: (name, project) =>
    declaredIn(project, name, {
      manifest: 'go.mod',
      declares: (text) => text.includes(`${name} v`),
      install: 'go mod download',
    }),
};
