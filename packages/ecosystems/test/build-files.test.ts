// What the original tests are run with after an edit to a build file.
import { describe, expect, test } from 'vitest';
import { filesOfTests, mixedManifestOf, type ManifestVersions } from '@signoff/ecosystems';

/** What is replaced, and by what. */
type Edit = [name: string, from: string, to: string];

const compact = (text: string) => text.replace(/\s+/g, '');

function buildFile(path: string, oldText: string) {
  const restored = (newText: string, more: Partial<ManifestVersions> = {}) =>
    mixedManifestOf(path)!.withOldTestSettings({
      path,
      oldText,
      newText,
      scripts: [],
      newTestFiles: [],
      deletedFiles: [],
      ...more,
    });
  const edited = ([, from, to]: Edit) => {
    expect(oldText).toContain(from);
    return oldText.replace(from, () => to);
  };
  return {
    restored,
    expectKept: async (edit: Edit) => expect(await restored(edited(edit))).toBe(edited(edit)),
    expectUndone: async (edit: Edit) => expect(compact(await restored(edited(edit)))).toBe(compact(oldText)),
  };
}

describe('in a pom.xml', () => {
  const { expectKept, expectUndone } = buildFile(
    'pom.xml',
    `<?xml version="1.0"?>
<!-- Größe 🙂 -->
<project>
  <properties><left.out>none</left.out><testng.version>7</testng.version></properties>
  <dependencies></dependencies>
  <build><plugins>
    <plugin><artifactId>maven-compiler-plugin</artifactId><configuration><release>17</release></configuration></plugin>
    <plugin><artifactId>maven-surefire-plugin</artifactId><configuration><excludedGroups>\${left.out}</excludedGroups></configuration></plugin>
  </plugins></build>
</project>`,
  );

  test.for<Edit>([
    [
      'a dependency',
      '<dependencies>',
      '<dependencies><dependency><artifactId>testng</artifactId><scope>test</scope></dependency>',
    ],
    ['a version', '>7<', '>8<'],
    ["the compiler's level", '>17<', '>21<'],
  ])('%s belongs to the source', expectKept);

  test.for<Edit>([
    ['an ignored failure', '<excludedGroups>', '<testFailureIgnore>true</testFailureIgnore><excludedGroups>'],
    ['a property that skips', '<properties>', '<properties><maven.test.skip>true</maven.test.skip>'],
    ["a property that the runner's settings use", '>none<', '>slow<'],
    [
      'a test that is not compiled',
      '<release>',
      '<testExcludes><testExclude>A.java</testExclude></testExcludes><release>',
    ],
    ['another folder of tests', '<build>', '<build><testSourceDirectory>other</testSourceDirectory>'],
  ])('%s is a test change', expectUndone);
});

describe('in a Gradle script', () => {
  const { expectKept, expectUndone } = buildFile(
    'build.gradle.kts',
    `val junitTestVersion = "5"
dependencies {
  testImplementation(kotlin("test")) // }
}
subprojects {
  version = "1"
  tasks.withType<Test> {
    useJUnitPlatform()
  }
}
`,
  );

  test.for<Edit>([
    ['a dependency', 'dependencies {', 'dependencies {\n  testImplementation("a:test-kit:1")'],
    ["a dependency's version", '"5"', '"6"'],
    ['a setting beside those of the tests', '"1"', '"2"'],
  ])('%s belongs to the source', expectKept);

  test.for<Edit>([
    ['an ignored failure', 'useJUnitPlatform()', 'useJUnitPlatform()\n    ignoreFailures = true'],
    ['a new block that excludes', 'subprojects {', 'tasks.test {\n  exclude("**/A*")\n}\nsubprojects {'],
    ['a removed block', '  tasks.withType<Test> {\n    useJUnitPlatform()\n  }\n', ''],
  ])('%s is a test change', expectUndone);
});

test.for([
  ['pom.xml', '<project><modules><module>a</module>', '<module>b</module>', '</modules></project>', 'b/pom.xml'],
  ['settings.gradle', "include 'a'\n", "include ':b'\n", '', 'b/build.gradle'],
])('in %s, a module may come, and may go with its files, but not without them', async (row) => {
  const [path = '', head = '', module = '', tail = '', manifest = ''] = row;
  const [one, two] = [head + tail, head + module + tail];
  expect(await buildFile(path, one).restored(two)).toBe(two);
  expect(await buildFile(path, two).restored(one, { deletedFiles: [manifest] })).toBe(one);
  expect(compact(await buildFile(path, two).restored(one))).toBe(compact(two));
});

describe('in a CMake script', () => {
  const script = `# (
project(calc C)
add_library(calc calc.c)
add_executable(neg tests/neg.c util.c)
target_link_libraries(neg calc)
add_test(NAME neg COMMAND neg)
`;
  const { restored, expectKept, expectUndone } = buildFile('CMakeLists.txt', script);

  test.for<Edit>([
    [
      'a dependency',
      'target_link_libraries(neg calc)',
      'find_package(GTest)\ntarget_link_libraries(neg calc GTest::gtest)',
    ],
    ['a new source file', 'calc.c)', 'calc.c more.c)'],
    ["a new source file in a test's program", 'util.c', 'util.c more.c'],
  ])('%s belongs to the source', expectKept);

  test.for<Edit>([
    ['a dropped test', 'add_test(NAME neg COMMAND neg)', ''],
    ['another command', 'COMMAND neg', 'COMMAND true'],
    ['a program from another file', 'tests/neg.c', 'idle.c'],
    ['turning assert off', 'add_library', 'add_compile_definitions(NDEBUG)\nadd_library'],
    ['a function that stands in for add_test', 'add_library', 'function(add_test)\nendfunction()\nadd_library'],
  ])('%s is a test change', expectUndone);

  test('new tests are left out with their files, while new source stays', async () => {
    const added = 'add_executable(mul tests/mul.c)\ntarget_link_libraries(mul calc)\nadd_test(NAME mul COMMAND mul)\n';
    const newText = script.replace('util.c', 'tests/more.c moved.c') + added;
    const text = await restored(newText, { newTestFiles: ['tests/mul.c', 'tests/more.c'], deletedFiles: ['util.c'] });
    expect(compact(text)).toBe(compact(script.replace('util.c', 'moved.c')));
  });

  test.for([
    ['a loop', 'foreach(name neg NEW)\n  add_test(${name} ${name})\nendforeach()', 'mul'],
    ["a loop's list", 'set(CASES neg NEW)\nforeach(name ${CASES})\n  add_test(${name} ${name})\nendforeach()', 'mul'],
    ["the project's own function", 'function(add_check name)\nendfunction()\nNEW', 'add_check(mul)'],
  ])('a new test is left out of %s too', async ([, text = '', added = '']) => {
    const [oldText, newText] = [text.replace('NEW', ''), text.replace('NEW', added)];
    const result = await buildFile('CMakeLists.txt', oldText).restored(newText, { newTestFiles: ['tests/mul.c'] });
    expect(compact(result)).toBe(compact(oldText));
  });

  test("a test folder's own script may gain a dependency, but not lose a name from its list", async () => {
    const inFolder =
      'foreach(name add neg)\n  add_executable(${name} ${name}.c)\n  target_link_libraries(${name} calc)\nendforeach()\n';
    const file = buildFile('tests/CMakeLists.txt', inFolder);
    await file.expectKept(['', ' calc)', ' calc m)']);
    await file.expectUndone(['', 'add neg', 'add']);
  });
});

test("the files of CMake's tests are known under any name, and the product's are not among them", async () => {
  const texts: Record<string, string> = {
    'CMakeLists.txt': `add_executable(sums sums.c calc.c)
add_test(NAME sums COMMAND sums WORKING_DIRECTORY \${CMAKE_SOURCE_DIR})
add_executable(unit unit.cc)
gtest_discover_tests(unit)
add_executable(tool tool.c)
add_test(usage tool --help)
add_test(NAME cli COMMAND sh "\${PROJECT_SOURCE_DIR}/cli.sh")`,
    'sums.c': 'int main(void) {}',
    'calc.c': 'int add(int a, int b) {}',
    'unit.cc': 'TEST(A, B) {}',
    'tool.c': 'int main(void) {}',
    'cli.sh': '',
  };
  const project = {
    files: Object.keys(texts),
    has: (file: string) => file in texts,
    text: async (file: string) => texts[file]!,
  };
  expect(await filesOfTests(project)).toEqual(['cli.sh', 'sums.c', 'unit.cc']);
});
