import { posix } from 'node:path';
import type { Report } from '../../contracts/results.js';
import type { Hooks, Runner } from '../../contracts/testing.js';
import { parseJunit } from '../../reports/junit.js';
import { scriptPath } from '../../shared/scripts.js';

/** What the runners call the failure of a class as a whole. */
const NOT_A_TEST = /^(|initializationError|executionError|classMethod)$/;
/** A module that did not compile, or a test process that died, leaves no report. Only the output tells of it. */
const MAVEN_GOAL_FAILED = /^\[ERROR\] Failed to execute goal/m;
const MAVEN_PROCESS_DIED =
  /^\[ERROR\] .*(forked VM terminated without|error in the forked process|There was a timeout)/m;
const GRADLE_TASK_FAILED = /^Execution failed for task .*\n> (?!There were failing tests)/m;

function parse(report: string): Promise<Report> {
  return parseJunit(report, ({ classname = '', name = '' }, test) => ({
    ...test,
    name: [classname, name.replace(/\(\)$/, '')].filter(Boolean).join('::'),
    broken: test.status === 'failed' && (NOT_A_TEST.test(name) || name === classname),
  }));
}

const filesByName = new WeakMap<readonly string[], Map<string, string[]>>();

/** The file that a test's class is named after, if there is just one. */
function fileOf(testName: string, files: readonly string[]): string | undefined {
  const [className = ''] = testName.split(/::|\$/);
  const stem = `/${className.replaceAll('.', '/')}.`;
  const namesakes = indexOf(files).get(className.slice(className.lastIndexOf('.') + 1)) ?? [];
  const found = namesakes.length > 1 ? namesakes.filter((file) => file.includes(stem)) : namesakes;
  return found.length === 1 ? found[0] : undefined;
}

function indexOf(files: readonly string[]): Map<string, string[]> {
  let index = filesByName.get(files);
  if (index) return index;
  index = new Map();
  for (const file of files.filter((each) => /\.(java|kt|scala|groovy)$/.test(each))) {
    const { name } = posix.parse(file);
    index.set(name, [...(index.get(name) ?? []), file]);
  }
  filesByName.set(files, index);
  return index;
}

export const runners: readonly Runner[] = [
  {
    name: 'maven',
    command: /(^|[\s/])mvn[wd]?\s(.*\s)?(test|verify|package|install)(\s|$)/,
    parse,
    fileOf,
    // Some versions take a process that died for a failure to ignore.
    wasCutShort: (output, succeeded) => (succeeded ? MAVEN_PROCESS_DIED : MAVEN_GOAL_FAILED).test(output),
  },
  {
    name: 'gradle',
    command: /(^|[\s/])gradlew?\s(.*\s)?([\w:-]*[tT]est|check|build)(\s|$)/,
    parse,
    fileOf,
    wasCutShort: (output, succeeded) => !succeeded && GRADLE_TASK_FAILED.test(output),
  },
];

/** A wrapper such as `./mvnw` is not on PATH, so the tools' own reports are collected when the command has ended. */
export const hooks: Hooks = {
  scripts: () => scriptPath('jvm', 'hooks'),
  neededFor: /(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/,
  before: 'jvm/forget-results.sh',
  after: 'jvm/collect-reports.sh',
  variables: () => [
    // Or one module's failure would keep the tests of later ones from running.
    { name: 'MAVEN_OPTS', value: '-Dmaven.test.failure.ignore=true', separator: ' ' },
    // A cached result starts no tests, and the user's daemon has another environment.
    { name: 'GRADLE_OPTS', value: '-Dorg.gradle.caching=false -Dorg.gradle.daemon=false', separator: ' ' },
  ],
};
