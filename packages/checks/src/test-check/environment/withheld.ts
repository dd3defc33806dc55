// Whether a test fails for want of a variable or a file that the user's shell has, and that commands do not get.
import path from 'node:path';
import { escapeRegExp } from '@signoff/core';
import { splitLines } from '@signoff/core/system';
import { isSource, type RevisionFiles } from '@signoff/ecosystems';
import type { SetUp } from '@signoff/workspace';

const MAX_FILES_SEARCHED = 2000;
const VARIABLE_NAME = /^(?!(OLD)?PWD$|SHLVL$)[A-Z][A-Z0-9_]{2,}$/;
const ABOUT_VARIABLES = /environ|\benv\b|variable|KeyError/i;
const ABOUT_ABSENCE = /\b(None|undefined|null|nil|false|KeyError|unset|missing|required|empty)|not set|NoneType|''|""/i;
const DEFINED_NAME = /(\w+)\s*(?:=|\(|:)/;

/** What there is to go by for one failure. */
export interface FailureText {
  message: string;
  /** The code of the test. Empty where it is not to be held against the set-up. */
  code: string;
}

const mentions = (text: string, name: string): boolean =>
  text.includes(name) && new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`).test(text);

/** Returns a function that gives the cause and the remedy of a failure, if something withheld explains it. */
export function withheldCauses(
  setUp: SetUp,
  project: RevisionFiles,
): (failure: FailureText) => Promise<string | undefined> {
  const variables = setUp.withheldVariables.filter((name) => VARIABLE_NAME.test(name));
  const files = setUp.hiddenFiles.map((file) => ({
    path: file.path,
    fileName: path.posix.basename(file.path),
    names: file.names.filter((name) => VARIABLE_NAME.test(name)),
  }));
  const allNames = [...variables, ...files.flatMap(({ fileName, names }) => [fileName, ...names])];
  let readers: Promise<Map<string, string[]>> | undefined;
  const readersOf = async (name: string): Promise<string[] | undefined> =>
    (await (readers ??= findReaders(allNames, project))).get(name);

  /** The failure names it. Or the failure is of something absent, and the test uses the code that reads it. */
  async function isBehind(name: string, { message, code }: FailureText): Promise<boolean> {
    if (mentions(message, name)) return ABOUT_VARIABLES.test(message) || (await readersOf(name)) !== undefined;
    if (!code || !ABOUT_ABSENCE.test(message)) return false;
    const readBy = await readersOf(name);
    return readBy !== undefined && [name, ...readBy].some((word) => mentions(code, word));
  }

  async function namesBehind(names: readonly string[], failure: FailureText): Promise<string[]> {
    const found: string[] = [];
    for (const name of names) if (await isBehind(name, failure)) found.push(name);
    return found;
  }

  return async (failure) => {
    const needed = await namesBehind(variables, failure);
    if (needed.length > 0) {
      return `The tests read ${needed.join(', ')} from your environment, which Signoff keeps from commands. Pass ${passFlags(needed)}.`;
    }
    for (const file of files) {
      const names = await namesBehind(file.names, failure);
      if (names.length === 0 && !(await isBehind(file.fileName, failure))) continue;
      const otherWay =
        names.length > 0
          ? ` If they also look in the environment, you can instead export ${names.join(', ')} and pass ${passFlags(names)}.`
          : '';
      return `The tests need ${file.path}, which the sandbox shows as empty because it may hold secrets. Pass --sandbox off.${otherWay}`;
    }
    return undefined;
  };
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
      if (/^\w/.test(line)) definition = DEFINED_NAME.exec(line)?.[1] ?? '';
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
