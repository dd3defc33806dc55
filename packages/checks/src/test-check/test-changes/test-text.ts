// What can be told from the text of tests in any language, by indentation and by words.
import { escapeRegExp } from '@signoff/core';
import { splitLines } from '@signoff/core/system';
import { leafName, type TestResult } from '@signoff/ecosystems';

const indentOf = (line: string): number => line.search(/\S/);

/** The line that declares a test, and those indented below it. Undefined if its name is not there. */
export function textOfTest(test: Pick<TestResult, 'name'>, fileText: string): string | undefined {
  const name = escapeRegExp(leafName(test));
  const declaration = new RegExp(`['"\`]${name}['"\`]|\\s${name}\\b\\s*(\\(|$)`);
  const lines = splitLines(fileText);
  const first = lines.findIndex((line) => declaration.test(line));
  if (first < 0) return undefined;

  const depth = indentOf(lines[first]!);
  // A signature of several lines closes at the depth at which it opened.
  const isInside = (line: string): boolean => line.trim() === '' || indentOf(line) > depth || /^\s*[){]/.test(line);
  const after = lines.findIndex((line, index) => index > first && !isInside(line));
  return lines
    .slice(first, after < 0 ? undefined : after)
    .join('\n')
    .trimEnd();
}

/** Whether `after` has every word and sign of `before`, in order. */
export function onlyAdds(before: string, after: string): boolean {
  const tokensOf = (text: string): string[] => text.match(/\w+|\S/g) ?? [];
  const wanted = tokensOf(before);
  let found = 0;
  for (const token of tokensOf(after)) if (token === wanted[found]) found += 1;
  return found === wanted.length;
}

/** What a line at a file's top level gives a name to: the first word that is given a value, parameters or a body. */
export function nameDefinedBy(line: string): string | undefined {
  return /(?<!\w)(\w+)\s*[=(:{]/.exec(line)?.[1];
}
