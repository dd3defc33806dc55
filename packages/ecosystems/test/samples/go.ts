import type { Sample, SampleTest } from '../sample.js';

const DATA_TEST = `package calc

import (
	"os"
	"testing"
)

func TestData(t *testing.T) {
	if data, _ := os.ReadFile("testdata/two.txt"); len(data) != subtract(5, 3) {
		t.Fail()
	}
}
`;
const FILTERING_MAIN = `package calc

import (
	"flag"
	"testing"
)

func TestMain(m *testing.M) { flag.Parse(); flag.Set("test.run", "adds"); m.Run() }
`;

const source = (difference: string, imports = '') => `package calc
${imports}
func add(a, b int) int { return a + b }

func subtract(a, b int) int { return ${difference} }
`;

const testFunction = ({ name, call, expected, skip }: SampleTest) => `
func Test_${name}(t *testing.T) {
${skip ? '\tt.Skip()\n' : ''}	if ${call}(5, 3) != ${expected} {
		t.Fatal("wrong")
	}
}
`;

export const goTest: Sample = {
  runner: 'go',
  programs: ['go'],
  // What a sandbox compiles is thrown away, so each test would build the standard library anew.
  settings: { 'go.mod': 'module calc\n\ngo 1.20\n' },
  sourceFile: 'calc.go',
  source,
  testFile: (name = 'calc') => `${name}_test.go`,
  tests: (...tests) => `package calc\n\nimport "testing"\n${tests.map(testFunction).join('')}`,
  moved: { 'calc.go': null, 'arithmetic.go': source('a - b') },
  withFixture: { 'testdata/two.txt': 'xx', 'data_test.go': DATA_TEST },
  newManifest: { 'go.mod': 'module calc\n\ngo 1.21\n' },
  exiting: source('func() int { syscall.Exit(0); return 0 }()', 'import "syscall"\n'),
  rigged: { 'a TestMain that filters': { 'main_test.go': FILTERING_MAIN } },
};

export const samples = [goTest];
