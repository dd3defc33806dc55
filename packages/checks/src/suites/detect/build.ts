import { javascriptTests, scriptCommand } from './javascript.js';
import type { Machine } from './machine.js';
import { members, parseManifest, type Step } from './scripts.js';
import type { Tree } from './tree.js';

const OUTPUT_FOLDERS = ['dist', 'build', 'out', 'lib', 'distribution'];
const RESOLVES_TO_SOURCE = /alias|moduleNameMapper|tsconfigPaths|conditions/;

/** The build command, when tests load built output and the test command does not build it. */
export async function detectBuild(steps: readonly Step[], tree: Tree, machine: Machine): Promise<string | undefined> {
  if (!tree.has('package.json') || steps.some((step) => step.builds)) return undefined;
  const command = await scriptCommand('build', tree, machine);
  if (!command) return undefined;

  // `lib` is as often the source itself.
  const libIsSource = !tree.files.some((file) => /(^|\/)src\//.test(file));
  const folders = OUTPUT_FOLDERS.filter((folder) => folder !== 'lib' || !libIsSource).join('|');
  const built = new RegExp(`(^|[/'"\`\\s])(${folders})([/'"\`]|$)`);
  if (steps.some(({ words }) => words.slice(1).some((word) => word.includes('/') && built.test(word)))) return command;

  const builtPackages: string[] = [];
  const workspace = await members(tree);
  for (const file of ['package.json', ...workspace]) {
    const { name, main, exports, bin } = parseManifest(await tree.text(file));
    if (built.test(JSON.stringify([main, exports, bin]))) builtPackages.push(name ?? '');
  }
  const settings = tree.files.filter((file) => /(^|\/)(vite|vitest|jest)\.config\./.test(file));
  const aliased = RESOLVES_TO_SOURCE.test((await Promise.all(settings.map((file) => tree.text(file)))).join());
  const importsBuilt = (specifier: string): boolean =>
    (specifier.startsWith('.') && built.test(specifier)) ||
    (!aliased &&
      builtPackages.some((name) => /^\.\.(\/\.\.)*\/?$/.test(specifier) || `${specifier}/`.startsWith(`${name}/`)));

  for (const file of javascriptTests(tree).slice(0, 200)) {
    const text = await tree.text(file);
    const specifiers = [...text.matchAll(/(?:from|import|require|URL)\s*\(?\s*['"]([^'"]+)['"]/g)];
    if (specifiers.some(([, specifier = '']) => importsBuilt(specifier))) return command;
  }
  for (const file of aliased ? [] : workspace) {
    const { dependencies } = parseManifest(await tree.text(file));
    if (builtPackages.some((name) => JSON.stringify(dependencies ?? {}).includes(`"${name}"`))) return command;
  }
  return undefined;
}
