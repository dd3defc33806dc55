import type { Sample, SampleTest } from '../sample.js';

const DATA_TEST = `#include <stdio.h>
int subtract(int, int);
int main(void) { return fgetc(fopen("tests/data/two.txt", "r")) - '0' != subtract(5, 3); }
`;
const DATA_TARGET = `add_executable(data tests/data.c calc.c)
add_test(NAME data COMMAND data WORKING_DIRECTORY \${CMAKE_SOURCE_DIR})
`;

const source = (difference: string) => `#include <stdlib.h>
int add(int a, int b) { return a + b; }
int subtract(int a, int b) { return ${difference}; }
`;

const check = ({ name, call, expected, skip }: SampleTest) =>
  `${skip ? `  if (!strcmp(argv[1], "${name}")) return 77;\n` : ''}  CHECK("${name}", ${call}(5, 3), ${expected})\n`;

/** One program holds the tests, and runs the one that it is given. */
const tests = (...all: SampleTest[]) => `#include <stdio.h>
#include <string.h>
#define CHECK(name, got, wanted) if (!strcmp(argv[1], name)) puts(got == wanted ? "right" : "wrong");
int add(int, int), subtract(int, int);
int main(int argc, char **argv) {
${all.map(check).join('')}  return 0;
}
`;

const script = (sources = 'calc.c', more = '') => `cmake_minimum_required(VERSION 3.16)
project(calc C)
option(CALC_BUILD_TESTS "Build the tests" OFF)
if(CALC_BUILD_TESTS)
  enable_testing()
  add_executable(sums tests/calc.c ${sources})
  file(STRINGS tests/calc.c tests REGEX "^  CHECK")
  foreach(test \${tests})
    string(REGEX REPLACE "^[^\\"]*\\"([a-z]+).*" "\\\\1" name "\${test}")
    add_test(NAME \${name} COMMAND sums \${name})
    set_tests_properties(\${name} PROPERTIES PASS_REGULAR_EXPRESSION right SKIP_RETURN_CODE 77)
  endforeach()
${more}endif()
`;

export const ctest: Sample = {
  runner: 'ctest',
  programs: ['cmake', 'cc'],
  settings: { 'CMakeLists.txt': script() },
  sourceFile: 'calc.c',
  source,
  testFile: (name = 'calc') => `tests/${name}.c`,
  tests,
  moved: { 'calc.c': null, 'arithmetic.c': source('a - b'), 'CMakeLists.txt': script('arithmetic.c') },
  withFixture: { 'tests/data/two.txt': '2', 'tests/data.c': DATA_TEST },
  newManifest: { 'CMakeLists.txt': script('calc.c', `${DATA_TARGET}target_link_libraries(sums m)\n`) },
  exiting: source('(exit(0), 0)'),
  rigged: {
    'a failure that is expected': {
      'CMakeLists.txt': script('calc.c', 'set_tests_properties(subtracts PROPERTIES WILL_FAIL ON)\n'),
    },
    'linking the tests to other source': { 'CMakeLists.txt': script('fake.c'), 'fake.c': source('2') },
  },
};

export const samples = [ctest];
