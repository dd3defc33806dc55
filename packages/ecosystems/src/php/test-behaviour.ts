import type { Project } from '../contracts/project.js';
import type { MissingDependency, TestBehaviour } from '../contracts/test-behaviour.js';
import { readManifest } from './manifest.js';

const AUTOLOADER = 'vendor/autoload.php';

export const testBehaviour: TestBehaviour = {
  // It starts afresh, whether or not the file ends with a closing tag.
  breakingLine: () => "?><?php throw new \\Error('broken on purpose');",
  declaresSkip: /markTestIncomplete|[@[]requires/i,
  foreignFrame: /^(#\d+ )?\S*\b(vendor|PHPUnit)\/\S+\.php/,
  testDeclaration: /^\s*public function (?<name>test\w+)\(/,
  missingPackage: [
    /(?:Cannot open|Failed opening).*(vendor\/autoload\.php)/,
    /(?:Class|Interface|Trait) ["']([\w\\]+)["'] not found/,
  ],
  missingDependency,
  installAdvice: (program) => (/phpunit|pest/.test(program) ? '`composer install`' : undefined),
};

/** `wanted` is the autoloader, a program, or a class, whose namespace starts with its package's vendor or name. */
async function missingDependency(wanted: string, project: Project): Promise<MissingDependency | undefined> {
  if (!project.has('composer.json')) return undefined;
  const install = 'composer install';
  if (wanted === AUTOLOADER) return project.installed(AUTOLOADER) ? undefined : { name: AUTOLOADER, install };

  const manifest = await readManifest(project);
  const packages = Object.keys({ ...manifest.require, ...manifest['require-dev'] }).filter((name) =>
    name.includes('/'),
  );
  const [namespace = ''] = wanted.toLowerCase().split('\\');
  const name = packages.find((each) => each.split('/').includes(namespace) && !project.installed(`vendor/${each}`));
  return name ? { name, install } : undefined;
}
