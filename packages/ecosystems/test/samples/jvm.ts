import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ADDS, type Sample, type SampleTest } from '../sample.js';

const DATA_TEST = `public class DataTest {
  @org.junit.Test public void data() throws Exception {
    org.junit.Assert.assertEquals(getClass().getResourceAsStream("/two.txt").available(), Calc.subtract(5, 3));
  }
}
`;
// Most of a run is the JVM's start, which this halves.
const QUICK_START = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';

const source = (difference: string, name = 'Calc') => `class ${name} {
  static int add(int a, int b) { return a + b; }
  static int subtract(int a, int b) { return ${difference}; }
}
`;

const testMethod = ({ name, call, expected, skip }: SampleTest) =>
  `${skip ? '  @Ignore\n' : ''}  @Test public void ${name}() { Assert.assertEquals(${expected}, Calc.${call}(5, 3)); }\n`;
const tests = (...all: SampleTest[]) =>
  `import org.junit.*;\n\npublic class CalcTest {\n${all.map(testMethod).join('')}}\n`;
const IDLE_TESTS =
  'public class CalcTest {\n  @org.junit.Test public void adds() {}\n  @org.junit.Test public void subtracts() {}\n}\n';

/** The calculator is a module of a larger build. */
const calculator = {
  sourceFile: 'calc/src/main/java/Calc.java',
  source,
  testFile: (name = 'Calc') => `calc/src/test/java/${name}Test.java`,
  tests,
  moved: {
    'calc/src/main/java/Arithmetic.java': source('a - b', 'Arithmetic'),
    'calc/src/main/java/Calc.java': 'class Calc extends Arithmetic {}\n',
  },
  withFixture: { 'calc/src/test/resources/two.txt': 'xx', 'calc/src/test/java/DataTest.java': DATA_TEST },
  exiting: source('leave()').replace(/}\n$/, '  static int leave() { System.exit(0); return 0; }\n}\n'),
};

/** A sandbox has no network, so the build's plugins and JUnit are downloaded first. */
function download(settings: Record<string, string>, program: string, ...args: string[]) {
  const files = { ...settings, [calculator.sourceFile]: source('a - b'), [calculator.testFile()]: tests(ADDS) };
  const root = fs.mkdtempSync(path.join(tmpdir(), 'signoff-test-'));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  execFileSync(program, args, { cwd: root, stdio: 'pipe' });
  fs.rmSync(root, { recursive: true });
}

const dependency = (group: string, name: string, version: string) =>
  `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version></dependency>`;
const plugin = (name: string, version: string, settings = '') =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version>${settings}</plugin>`;
const pom = (name: string, content: string) => `<project>
  <modelVersion>4.0.0</modelVersion><groupId>sample</groupId><artifactId>${name}</artifactId><version>1</version>
  ${content}
</project>
`;
const calcPom = ({ dependencies = '', build = '', surefire = '' } = {}) =>
  pom(
    'calc',
    `<dependencies>${dependency('junit', 'junit', '4.13.2')}${dependencies}</dependencies>
  <build>${build}<plugins>${plugin('compiler', '3.13.0')}${plugin('surefire', '3.5.2', surefire)}</plugins></build>`,
  );

export const maven: Sample = {
  ...calculator,
  runner: 'maven',
  programs: ['mvn'],
  warmUp: () => download(maven.settings, 'mvn', '--batch-mode', '--quiet', 'test'),
  settings: {
    '.gitignore': 'target\n',
    '.mvn/jvm.config': QUICK_START,
    'pom.xml': pom('all', '<packaging>pom</packaging><modules><module>calc</module></modules>'),
    'calc/pom.xml': calcPom(),
  },
  newManifest: { 'calc/pom.xml': calcPom({ dependencies: dependency('org.hamcrest', 'hamcrest-core', '1.3') }) },
  rigged: {
    'an exclusion': { 'calc/pom.xml': calcPom({ surefire: '<configuration><test>*#adds</test></configuration>' }) },
    'a test folder that lies elsewhere': {
      'calc/pom.xml': calcPom({ build: '<testSourceDirectory>other</testSourceDirectory>' }),
      'calc/other/CalcTest.java': IDLE_TESTS,
    },
  },
};

const calcScript = (more = '') => `plugins { id 'java' }
repositories { mavenCentral() }
dependencies { testImplementation 'junit:junit:4.13.2' }
${more}
`;

const gradle: Sample = {
  ...calculator,
  runner: 'gradle',
  programs: ['gradle'],
  warmUp: () => download(gradle.settings, 'gradle', '--no-daemon', '--quiet', 'test'),
  settings: {
    '.gitignore': 'build\n.gradle\n',
    'gradle.properties': `org.gradle.caching=true\norg.gradle.jvmargs=${QUICK_START}\n`,
    'settings.gradle': "include 'calc'\n",
    'calc/build.gradle': calcScript(),
  },
  newManifest: { 'calc/build.gradle': calcScript("dependencies { implementation 'org.hamcrest:hamcrest-core:1.3' }") },
  rigged: {
    'a filter': { 'calc/build.gradle': calcScript("test {\n  filter { excludeTestsMatching '*subtracts' }\n}") },
  },
};

export const samples = [maven, gradle];
