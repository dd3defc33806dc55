import type { Project } from '../contracts/project.js';
import type { MissingDependency, TestBehaviour } from '../contracts/test-behaviour.js';
import { buildToolOf } from './build-tools.js';

const LISTS_DEPENDENCIES = /(^|\/)pom\.xml$|\.(gradle(\.kts)?|versions\.toml)$/;

export const testBehaviour: TestBehaviour = {
  // The compiler reads every source file, so breaking one would show nothing about the tests.
  breakingLine: () => undefined,
  declaresSkip: /@(Dis|En)abled|\bassum(e|ing)/,
  slowToBuild: ['maven', 'gradle'],
  buildsByModificationTime: true,
  foreignFrame: /^\s*at (java\.base\/|(java|jdk|sun|org\.(junit|testng|gradle|apache\.maven))\.)/,
  testDeclaration: /^\s*@(?:[\w.]+\.)?Test\b.*?\s+(?:public )?(?:void|fun) (?<name>\w+)\(/,
  missingPackage: [
    /the artifact ([\w.-]+:[\w.-]+):\S+ has not been downloaded/,
    /Could not (?:transfer artifact|resolve) ([\w.-]+:[\w.-]+):/,
    /No cached version (?:of|listing for) ([\w.-]+:[\w.-]+):/,
    /Plugin \[id: '([\w.-]+)'.*\] was not found/,
  ],
  missingDependency,
};

/** `name` is `group:artifact`, or the id of a Gradle plugin. Running the tests once is what downloads all they need. */
async function missingDependency(name: string, project: Project): Promise<MissingDependency | undefined> {
  const artifact = name.slice(name.indexOf(':') + 1);
  // Every build needs Maven's own plugins, whether or not it names them.
  const declares = (text: string): boolean => name.startsWith('org.apache.maven') || text.includes(artifact);
  for (const file of project.files.filter((each) => LISTS_DEPENDENCIES.test(each))) {
    if (declares(await project.text(file))) return { name, install: `${(await buildToolOf(project)).program} test` };
  }
  return undefined;
}
