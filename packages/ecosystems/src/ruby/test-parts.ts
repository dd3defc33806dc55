import type { TestParts } from '../contracts/test-parts.js';

export const testParts: TestParts = {
  interpreters: /^ruby$/,
  // Dependencies are in the Gemfile, so a Rakefile can be put back whole.
  settings: /(^|\/)Rakefile(\.rb)?$/,
  shadowsRunner: /^lib\/(minitest\/\w+_plugin|(minitest|rspec)(\/(autorun|core|expectations))?)\.rb$/,
};
