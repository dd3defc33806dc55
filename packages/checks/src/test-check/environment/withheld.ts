// Whether a test fails for want of a variable or a file that the user's shell has, and that commands do not get.
import path from 'node:path';
import { escapeRegExp, listInline } from '@signoff/core';
import { splitLines } from '@signoff/core/system';
import { isSource, type RevisionFiles } from '@signoff/ecosystems';
import type { SetUp } from '@signoff/workspace';
import { once } from '../../change/once.js';
import { nameDefinedBy } from '../test-changes/test-text.js';

const MAX_FILES_SEARCHED = 2000;
const VARIABLE_NAME = /^(?!(OLD)?PWD$|SHLVL$)[A-Z][A-Z0-9_]{2,}$/;
const ABOUT_VARIABLES = /environ|\benv\b|variable|KeyError/i;
const ABOUT_ABSENCE = /\b(None|undefined|null|nil|false|KeyError|unset|missing|required|empty)|not set|NoneType|''|""/i;
/** Any test may hold one of these by chance. */
const COMMON_VALUE = /^(.{0,2}|true|false|yes|off)$/i;

/** What there is to go by for one failure. */
export interface FailureText {
  message: string;
  /** The code of the test. Empty where it is not to be held against the set-up. */
  code: string;
  /** Whether the test passed at the start, with this same set-up. */
  passedBefore?: boolean;
}

const mentions = (text: string, name: string): boolean =>
  text.includes(name) && new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`).test(text);

export interface WithheldThings {
  /** The cause and the remedy, to follow "The tests", if something withheld explains the failure. */
  causeOf(failure: FailureText): Promise<string | undefined>;
  /** A sentence for each kind of withheld thing that the project's code reads. */
  hints(): Promise<string[]>;
}

export function withheldThings(setUp: SetUp, project: RevisionFiles): WithheldThings {
  const variablesOf = (values: Record<string, string>): [string, string][] =>
    Object.entries(values).filter(([name]) => VARIABLE_NAME.test(name));
  const variables = variablesOf(setUp.withheldVariables);
  const files = setUp.hiddenFiles.map((file) => ({
    path: file.path,
    fileName: path.posix.basename(file.path),
    variables: variablesOf(file.variables),
  }));
  const namesOf = (entries: readonly [string, string][]): string[] => entries.map(([name]) => name);
  const namesFor = (file: (typeof files)[number]): string[] => [file.fileName, ...namesOf(file.variables)];
  const allReaders = once(() => findReaders([...namesOf(variables), ...files.flatMap(namesFor)], project));

  /**
   * The failure names it. Or the project reads it, and the test expects its value. Or the failure is of something
   * absent, and the test uses the code that reads it.
   */
  async function isBehind(name: string, value: string, { message, code, passedBefore }: FailureText): Promise<boolean> {
    // A dependency may be the one that reads it. But tools also print tips, such as to run again with `NAME=1`.
    const isAskedFor = !passedBefore && ABOUT_VARIABLES.test(message) && !message.includes(`${name}=`);
    if (mentions(message, name)) return isAskedFor || (await allReaders()).has(name);
    const readers = code ? (await allReaders()).get(name) : undefined;
    if (!readers) return false;
    const expectsValue = !COMMON_VALUE.test(value) && ["'", '"'].some((quote) => code.includes(quote + value + quote));
    return expectsValue || (ABOUT_ABSENCE.test(message) && [name, ...readers].some((word) => mentions(code, word)));
  }

  async function namesBehind(entries: readonly [string, string][], failure: FailureText): Promise<string[]> {
    const found: string[] = [];
    for (const [name, value] of entries) if (await isBehind(name, value, failure)) found.push(name);
    return found;
  }

  async function causeOf(failure: FailureText): Promise<string | undefined> {
    const needed = await namesBehind(variables, failure);
    for (const file of files) {
      const names = await namesBehind(file.variables, failure);
      if (names.length === 0 && !(await isBehind(file.fileName, '', failure))) continue;
      const all = [...new Set([...names, ...needed])];
      const otherWay =
        all.length > 0
          ? ` If they look in the environment, you can instead export ${all.join(', ')} and pass ${passFlags(all)}.`
          : '';
      return `need ${file.path}, which the sandbox shows as empty because it may hold secrets. Pass --sandbox off.${otherWay}`;
    }
    if (needed.length === 0) return undefined;
    return `read ${needed.join(', ')} from your environment, which Signoff keeps from commands. Pass ${passFlags(needed)}.`;
  }

  async function hints(): Promise<string[]> {
    const readers = await allReaders();
    const read = namesOf(variables).filter((name) => readers.has(name));
    const hidden = files.filter((file) => namesFor(file).some((name) => readers.has(name))).map((file) => file.path);
    const doubt = "If these tests pass in the user's shell, they may need";
    return [
      ...(read.length > 0 ? [`${doubt} a variable that commands do not get: ${passFlags(read.slice(0, 8))}.`] : []),
      ...(hidden.length > 0 ? [`${doubt} ${listInline(hidden, 3)}, which only --sandbox off shows them.`] : []),
    ];
  }

  return { causeOf, hints };
}

const passFlags = (names: readonly string[]): string => names.map((name) => `--pass-env ${name}`).join(' ');

/** For each name that the project's code spells out, the top-level functions and constants in which it does. */
async function findReaders(names: readonly string[], project: RevisionFiles): Promise<Map<string, string[]>> {
  const readers = new Map<string, string[]>();
  const anyName = new RegExp(`(?:['"\`/]|env\\.|\\$\\{?)(${names.map(escapeRegExp).join('|')})(?![\\w.])`, 'g');
  for (const file of project.files.filter(isSource).slice(0, MAX_FILES_SEARCHED)) {
    const text = await project.text(file);
    if (!/env/i.test(text)) continue;
    let definition = '';
    for (const line of splitLines(text)) {
      if (/^\w/.test(line)) definition = nameDefinedBy(line) ?? '';
      for (const [, name = ''] of line.matchAll(anyName)) {
        const known = readers.get(name) ?? [];
        // A name in one test says nothing of the others, which all begin with the same `test(` or `it(`.
        const isDefinition = definition !== '' && !/^(test|it|describe)$/.test(definition);
        readers.set(name, isDefinition ? [...known, definition] : known);
      }
    }
  }
  return readers;
}
