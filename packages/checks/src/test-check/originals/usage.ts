import path from 'node:path';
import { isTestFile, isTestSupport } from '@signoff/ecosystems';
import { parseManifest } from '@signoff/ecosystems';
import type { RevisionFiles } from '@signoff/ecosystems';

const CODE = /\.(py|[cm]?[jt]sx?|go|rs|rb|java|kt|php|sh|vue|svelte)$/;
const DATA = /\.(jsonl?|ndjson|ya?ml|[ct]sv|txt|xml|golden|expected|out|dat|bin)$/;
const NAMED_FOR_TESTS = /fixture|expected|golden|cases|vectors|snapshot/i;
const MANIFEST = /(^|\/)(package(-lock)?\.json|[jt]sconfig.*|pnpm-.*|requirements.*)$/;
const MOST_FILES_READ = 2000;

const forTests = (file: string): boolean => isTestFile(file) || isTestSupport(file);
const escape = (text: string): string => text.replace(/\W/g, '\\$&');

async function mentionedBy(
  side: 'tests' | 'source',
  pattern: RegExp,
  tree: RevisionFiles,
  except: string,
): Promise<boolean> {
  const files = tree.files.filter(
    (file) => CODE.test(file) && file !== except && forTests(file) === (side === 'tests'),
  );
  for (const file of files.slice(0, MOST_FILES_READ)) if (pattern.test(await tree.text(file))) return true;
  return false;
}

/** Whether a file outside the test folders is test data or a test helper all the same: only tests refer to it. */
export async function servesOnlyTests(file: string, tree: RevisionFiles): Promise<boolean> {
  const { name, base, dir } = path.posix.parse(file);
  const named = NAMED_FOR_TESTS.test(file);
  const folder = named && dir.split('/').find((part) => NAMED_FOR_TESTS.test(part));
  const isCode = CODE.test(file);
  if (isCode) {
    const helps =
      /help|test|support|assert|mock|fake|stub/i.test(name) &&
      /\b(assert\w*|expect|pytest)\b/.test(await tree.text(file));
    const isTested = tree.files.some((test) => isTestFile(test) && path.posix.basename(test).includes(name));
    if (isTested || !(helps || folder || /^(test_?)?(fixtures?|cases|expected)$/.test(name))) return false;
  } else if (MANIFEST.test(file) || !(named || DATA.test(file))) return false;

  const own = isCode ? `(import|from|require)\\b.*\\b${escape(name)}\\b` : `['"\`/]${escape(base)}`;
  const pattern = new RegExp(folder ? `${own}|['"\`/]${escape(folder)}['"\`/]` : own);
  return (await mentionedBy('tests', pattern, tree, file)) && !(await mentionedBy('source', pattern, tree, file));
}

/** Whether a file in a folder such as `src/spec/` or `django/test/` is source all the same: the source imports that folder. */
export async function isSourceInTestFolder(file: string, tree: RevisionFiles): Promise<boolean> {
  const folder = /^.+?\/(tests?|specs?)\//.exec(file);
  if (!folder || !/\.(py|[cm]?[jt]sx?)$/.test(file)) return false;
  const [prefix, name = ''] = folder;
  if (forTests(file.slice(prefix.length))) return false;
  const parent = path.posix.dirname(prefix);
  const imports = new RegExp(`(from|import|require\\() ?['"]\\.[./]*${name}/|^(from|import) [\\w.]*\\.${name}\\b`, 'm');
  const neighbours = tree.files.filter((other) => other.startsWith(`${parent}/`) && !/config|setup/.test(other));
  return mentionedBy('source', imports, { ...tree, files: neighbours }, file);
}

/** Whether the package offers the file to its users, which makes it source even if the test script starts it. */
export async function isEntryPoint(file: string, tree: RevisionFiles): Promise<boolean> {
  const { main, bin, exports } = parseManifest(await tree.text('package.json'));
  return new RegExp(`"(\\./)?${escape(file)}"`).test(JSON.stringify([main ?? 'index.js', bin, exports]));
}
