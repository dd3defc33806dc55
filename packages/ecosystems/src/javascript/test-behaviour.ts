import type { TestBehaviour } from '../contracts/test-behaviour.js';
import { declaredIn } from '../shared/declared-in.js';
import { NODE_MODULES } from './files.js';
import { parseManifest } from './manifest.js';
import { packageManager } from './testing/package-scripts.js';

const DEPENDENCY_LISTS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
/** Declarations, settings, and components whose script is only a part of the file. */
const NOT_A_MODULE = /\.d\.[cm]?ts$|\.config\.[^/]*$|\.(vue|svelte)$/;

export const testBehaviour: TestBehaviour = {
  breakingLine: (file) => (NOT_A_MODULE.test(file) ? undefined : "throw new Error('broken on purpose');"),
  // The last is a test with no body.
  declaresSkip: /failing|runIf|\bx(it|test|describe)\b|\bit\([^,]*\)/i,
  foreignFrame: /^\s*at .*(node:|node_modules|<anonymous>\)?$)/,

  testDeclaration: /^\s*(?:it|test)(?:\.(?:skip|todo|serial|concurrent))?\(\s*['"`](?<name>[^'"`\\$%\n]+)['"`]\s*,/,

  missingPackage: [
    /(?:Cannot find (?:module|package|dependency)|Failed to (?:resolve import|load url)|Could not resolve) ['"]?((?:@[\w.-]+\/)?\w[\w.-]*)/,
    /(?:Module|Preset|Test environment) ((?:@[\w.-]+\/)?\w[\w.-]*) (?:in the \w+ option was not|not|cannot be) found/,
  ],
  async missingDependency(missing, project) {
    const name = missing === 'tsc' ? 'typescript' : missing;
    if (project.installed(`${NODE_MODULES}/${name}`)) return undefined;
    const declares = (text: string): boolean =>
      DEPENDENCY_LISTS.some((list) => Object.hasOwn(parseManifest(text)[list] ?? {}, name));
    return declaredIn(project, name, {
      manifest: 'package.json',
      declares,
      install: `${await packageManager(project)} install`,
    });
  },
  installAdvice(program, command) {
    if (program === 'pnpm' || program === 'yarn') return `\`npm install --global ${program}\``;
    const manager = /^(npm|pnpm|yarn) /.exec(command)?.[1];
    return manager && `\`${manager} install\``;
  },
};
