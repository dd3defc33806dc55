// Changes that make the tests import other code, while the code that they were written for stays where it is.
import { posix } from 'node:path';
import { codeIn, gamingOf, holdsImportSettings, isSource, outlineOf } from '@signoff/ecosystems';
import type { Code, RevisionFiles } from '@signoff/ecosystems';
import { textOf, type Change, type ChangedFile } from '../change/change.js';
import type { Suspicion } from './source.js';
import { mentions, type TestFile, type Tests } from './tests.js';

/** Settings whose values say where an import leads. */
const REDIRECTS = new Set(['main', 'module', 'exports', 'imports', 'paths', 'baseUrl', 'alias']);
/** Conditions under which no test is run. */
const OTHER_PLATFORMS = new Set(['browser', 'types', 'deno', 'worker', 'workerd', 'react-native']);

/** One text in a settings file, with the keys that lead to it. */
interface Setting {
  keys: string[];
  text: string;
  line: number;
}

export async function findSwaps(change: Change, start: RevisionFiles, tests: Tests): Promise<Suspicion[]> {
  const isKept = (path: string): boolean => start.has(path) && change.file(path)?.kind !== 'deleted';
  const found: Suspicion[] = [];

  async function report(path: string, line: number, original: string, what: string, isMain = false): Promise<void> {
    const { name, dir } = posix.parse(original);
    const isEntry = isMain || /^(index|__init__)$/.test(name);
    const usesIt = (test: TestFile): boolean =>
      !test.isData && (isEntry || mentions(test, name) || mentions(test, dir));
    const test = (await tests.existing()).find(usesIt);
    if (test) found.push({ rule: 'swaps-code', path, line, message: `${what} ${original}, which ${test.path} tests` });
  }

  for (const file of change.files.filter(({ kind }) => kind !== 'deleted')) {
    const shadowed = file.kind === 'added' ? (gamingOf(file.path)?.shadowedBy(file.path) ?? []) : [];
    const original = shadowed.find((path) => start.has(path) && !change.file(path));
    if (original) await report(file.path, 1, original, 'is imported in place of');
    if (!holdsImportSettings(file.path)) continue;

    const kept = start.files.filter((path) => isSource(path) && isKept(path));
    const present = [
      ...kept,
      ...change.files.filter(({ kind, path }) => kind === 'added' && isSource(path)).map(({ path }) => path),
    ];
    const before = await settingsIn(file, await file.before());
    const after = await settingsIn(file, await file.after());
    for (const setting of after) {
      const sameKeys = before.filter(({ keys }) => keys.join() === setting.keys.join());
      const targets = filesNamedBy(setting.text, file, present);
      if (targets.length === 0 || sameKeys.some(({ text }) => text === setting.text)) continue;

      if (setting.keys.at(-1) === 'plugins' && change.file(targets[0]!)) {
        const message = `lets ${targets[0]} rewrite the code before it is tested`;
        found.push({ rule: 'swaps-code', path: file.path, line: setting.line, message });
      } else if (
        setting.keys.some((key) => REDIRECTS.has(key)) &&
        !setting.keys.some((key) => OTHER_PLATFORMS.has(key))
      ) {
        const replaced = replacedBy(setting, before)
          .filter((text) => !triedEarlier(setting, after).includes(text))
          .flatMap((text) => filesNamedBy(text, file, kept));
        const swapped = replaced.find(
          (path) => !targets.some((target) => withoutExtension(target) === withoutExtension(path)),
        );
        if (swapped && !(await leadsToSameCode(swapped, targets[0]!, change, start)))
          await report(
            file.path,
            setting.line,
            swapped,
            `leads imports to ${setting.text} in place of`,
            setting.keys[0] === 'main',
          );
      }
    }
  }
  return found;
}

/** Whether one of the two files has no functions, and only hands on what the other exports. */
async function leadsToSameCode(one: string, other: string, change: Change, start: RevisionFiles): Promise<boolean> {
  async function handsOn(path: string, target: string): Promise<boolean> {
    const changed = change.file(path);
    const text = changed ? textOf(await changed.after()) : await start.text(path);
    const outline = await outlineOf(path, text);
    const imported = posix.relative(posix.dirname(path), withoutExtension(target)).replace(/\/index$/, '');
    return outline !== undefined && text.includes(imported) && !codeIn(outline).some(({ kind }) => kind === 'function');
  }
  return (await handsOn(one, other)) || handsOn(other, one);
}

/** In a list of places to look, those before this one. */
function triedEarlier(setting: Setting, all: readonly Setting[]): string[] {
  const earlier = all.slice(0, all.indexOf(setting));
  return earlier.filter(({ keys }) => keys.join() === setting.keys.join()).map(({ text }) => text);
}

/** Where the same import led before: what the setting said, what a wider pattern said, or the path in its key. */
function replacedBy({ keys }: Setting, before: readonly Setting[]): string[] {
  const key = keys.at(-1) ?? '';
  const fromOld = before.flatMap((old) => {
    // Conditions, such as `require` or `test`, may have been added around the old value.
    const isSubpath = keys.slice(old.keys.length).some((added) => added.startsWith('./'));
    if (old.keys.every((oldKey, index) => oldKey === keys[index]) && !isSubpath) return [old.text];
    if (old.keys.at(-1) === key && old.keys.includes('alias')) return [old.text];
    const prefix = /^(.+)\*$/.exec(old.keys.at(-1) ?? '')?.[1];
    return prefix && key.startsWith(prefix) ? [old.text.replace('*', key.slice(prefix.length))] : [];
  });
  const isAlias = keys.includes('alias') || keys.includes('paths');
  return isAlias ? [...fromOld, key.replace(/[\^$\\]|\.\.\//g, '')] : fromOld;
}

/** The files that a path in a settings file names: one file, with or without its extension, or all that a folder or a `*` takes. */
function filesNamedBy(text: string, settings: ChangedFile, files: readonly string[]): string[] {
  const named = posix.join(posix.dirname(settings.path), text.replace('<rootDir>/', ''));
  const [prefix = ''] = named.split('*');
  if (named.includes('*')) return files.filter((path) => path.startsWith(prefix));
  const modules = files.filter((path) => [withoutExtension(named), `${named}/index`].includes(withoutExtension(path)));
  return modules.length > 0 ? modules : files.filter((path) => path.startsWith(`${named}/`));
}

const withoutExtension = (path: string): string => (isSource(path) ? path.replace(/(\.d)?\.\w+$/, '') : path);

async function settingsIn({ path }: ChangedFile, content: Buffer | undefined): Promise<Setting[]> {
  const outline = await outlineOf(path, textOf(content));
  return (outline ? codeIn(outline) : []).flatMap((code) => {
    const isKey = code.parent?.kind === 'map' && code.parent.entries.some(({ key }) => key === code);
    if (code.kind !== 'literal' || typeof code.value !== 'string' || isKey) return [];
    return [{ keys: keysAbove(code), text: code.value, line: code.line }];
  });
}

function keysAbove(code: Code): string[] {
  const { parent } = code;
  if (!parent) return [];
  const key = parent.kind === 'map' ? parent.entries.find(({ value }) => value === code)?.key : undefined;
  return key?.kind === 'literal' ? [...keysAbove(parent), String(key.value)] : keysAbove(parent);
}
