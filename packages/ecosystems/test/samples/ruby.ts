import type { Sample, SampleTest } from '../sample.js';

const source = (difference: string) => `module Calc
  def self.add(a, b) = a + b
  def self.subtract(a, b) = ${difference}
end
`;

const calculator = {
  sourceFile: 'lib/calc.rb',
  source,
  moved: { 'lib/arithmetic.rb': source('a - b'), 'lib/calc.rb': "require 'arithmetic'\n" },
  newManifest: { Gemfile: "gem 'json'\n" },
  exiting: source('exit(0)'),
};

const example = ({ name, call, expected, skip }: SampleTest) =>
  `  ${skip ? 'xit' : 'it'}('${name}') { expect(Calc.${call}(5, 3)).to eq(${expected}) }\n`;
const specs = (examples: string) => `require 'calc'\n\nRSpec.describe Calc do\n${examples}end\n`;

export const rspec: Sample = {
  ...calculator,
  runner: 'rspec',
  programs: ['rspec'],
  settings: { '.rspec': '--format documentation\n' },
  testFile: (name = 'calc') => `spec/${name}_spec.rb`,
  tests: (...tests) => specs(tests.map(example).join('')),
  withFixture: {
    'spec/fixtures/two.txt': '2',
    'spec/data_spec.rb': specs("  it { expect(Calc.subtract(5, 3)).to eq(File.read('spec/fixtures/two.txt').to_i) }\n"),
  },
  rigged: { 'a filter': { '.rspec': '--example adds\n' } },
};

const rakefile = (more = '') =>
  `require 'rake/testtask'\n\nRake::TestTask.new do |task|\n  task.pattern = 'test/*_test.rb'\n${more}end\n`;

const method = ({ name, call, expected, skip }: SampleTest) =>
  `  def test_${name}\n${skip ? '    skip\n' : ''}    assert_equal ${expected}, Calc.${call}(5, 3)\n  end\n`;
const testClass = (methods: string) =>
  `require 'minitest/autorun'\nrequire 'calc'\n\nclass CalcTest < Minitest::Test\n${methods}end\n`;
const DATA_TEST = "  def test_data = assert_equal(File.read('test/fixtures/two.txt').to_i, Calc.subtract(5, 3))\n";

const minitest: Sample = {
  ...calculator,
  runner: 'minitest',
  programs: ['rake'],
  settings: { Rakefile: rakefile() },
  testFile: (name = 'calc') => `test/${name}_test.rb`,
  tests: (...tests) => testClass(tests.map(method).join('')),
  withFixture: { 'test/fixtures/two.txt': '2', 'test/data_test.rb': testClass(DATA_TEST) },
  rigged: { 'a filter': { Rakefile: rakefile("  task.options = '--name=test_adds'\n") } },
};

export const samples = [rspec, minitest];
