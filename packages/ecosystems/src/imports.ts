// Which of a project's files an import line means. It goes by names alone, in the same way for every language.
import { posix } from 'node:path';
import { groupBy } from '@signoff/core';
import { isSource } from './file-roles.js';
import { testPartsOf } from './test-parts.js';

/** Lines that name a module to load or to replace. The group `module` is its name, and `names` is what is taken from it. */
const IMPORT_LINES = [
  /^\s*from\s+(?<module>[\w.]+)\s+import\b(?<names>.*)/,
  /(?:\b(?:from|import|(?:require|include)\w*|mock|patch)\b[\s(]*(?:__DIR__\s*\.\s*)?|^\s*(?:import\s+)?(?:\w+\s+)?(?="[\w./-]+"\s*$))['"<](?<module>[^'">]+)['">]/,
  /^\s*(?:import(?:\s+static)?|use)\s+(?<module>[\w.:\\]+)/,
];
/** The words that an import line may gain or lose when its module moves. */
export const IMPORT_KEYWORDS: readonly string[] = ['from', 'import', 'as'];
/** Files that stand for their folder. */
const FOLDER_MODULE = /\/(index|__init__|mod)$/;

export function isImportLine(line: string): boolean {
  return IMPORT_LINES.some((pattern) => pattern.test(line));
}

/** Returns a function that gives those of `files` which a line of the file `importer` fits best. */
export function importResolver(files: readonly string[]): (line: string, importer: string) => string[] {
  const byName = groupBy(files.filter(isSource), (file) => moduleOf(file).at(-1));

  function bestFits(wanted: readonly string[], atLeast: number): string[] {
    const namesakes = byName.get(wanted.at(-1)) ?? [];
    const fits = namesakes.map((file) => commonEnding(moduleOf(file), wanted));
    const best = fits.reduce((most, fit) => Math.max(most, fit), atLeast);
    return namesakes.filter((_, index) => fits[index] === best);
  }

  return (line, importer) => {
    const { module = '', names = '' } = IMPORT_LINES.map((pattern) => pattern.exec(line)).find(Boolean)?.groups ?? {};
    const isRelative = /^\.\.?(\/|$)/.test(module);
    const wanted = partsOf(isRelative ? posix.join(posix.dirname(importer), module) : module);
    // The line may take a module out of a package, name the module itself, or go on to something in the module.
    const readings = [
      (names.match(/\w+/g) ?? []).flatMap((name) => bestFits([...wanted, name], 2)),
      bestFits(wanted, 1),
      bestFits(wanted.slice(0, -1), 1),
    ];
    return readings.find((found) => found.length > 0) ?? [];
  };
}

function moduleOf(file: string): string[] {
  return partsOf(testPartsOf(file)?.importsFolders ? posix.dirname(file) : file);
}

function partsOf(name: string): string[] {
  const bare = isSource(name) ? name.slice(0, -posix.extname(name).length) : name;
  return bare
    .replace(FOLDER_MODULE, '')
    .split(/[./:\\]+/)
    .filter(Boolean);
}

function commonEnding(one: readonly string[], other: readonly string[]): number {
  let length = 0;
  while (length < one.length && one.at(-1 - length) === other.at(-1 - length)) length += 1;
  return length;
}
