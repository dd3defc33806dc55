// Which commands of a CMake script decide what the tests check.
import { posix } from 'node:path';
import type { ManifestVersions } from '../contracts/test-parts.js';
import { flatten, withOldStatements, type BuildRules, type Owner, type Statement } from '../shared/build-statements.js';
import { isInTestFolder } from '../shared/test-files.js';
import { commandOf, parseScript, type Command } from './cmake-commands.js';
import { SOURCE_FILE } from './files.js';

const ABOUT_TESTS = /(?<![a-z])(g|c|unit)?test|Test|TEST|NDEBUG|CMAKE_BUILD_TYPE|\b(-D)?(assert|main)\b.*=/;
const FINDS_DEPENDENCY = /^(find_|fetchcontent_|pkg_|cpm|include_directories$|project$|cmake_minimum_required$)/;
/** These say what a program is made of. For a test's program, that has to follow the source. */
const LISTS_PARTS =
  /^(add_(executable|library|dependencies)|target_(sources|link_libraries|include_directories|compile_features))$/;
const LINKS_PARTS = /^(add_dependencies|target_(link_libraries|include_directories|compile_features))$/;

export function cmakeWithOldTestSettings(versions: ManifestVersions): string {
  if (versions.newText === '') return '';
  const [before, now] = [parseScript(versions.oldText), parseScript(versions.newText)];
  return withOldStatements(before, now, rulesFor(versions, flatten(before), flatten(now)));
}

function rulesFor(versions: ManifestVersions, before: readonly Statement[], now: readonly Statement[]): BuildRules {
  const isInTests = isInTestFolder(versions.path);
  const isNewTest = namesOneOf(versions.newTestFiles);
  const isDeleted = namesOneOf(versions.deletedFiles);
  const mentionsTests = ({ name, args }: Command): boolean => ABOUT_TESTS.test(`${name} ${args.join(' ')}`);
  const testPrograms = (statements: readonly Statement[]): (string | undefined)[] =>
    statements
      .map(commandOf)
      .filter((command) => command.name === 'add_executable' && (isInTests || mentionsTests(command)))
      .map(({ args }) => args[0]);
  const [oldPrograms, programs] = [testPrograms(before), testPrograms(now)];

  const isForTests = (command: Command): boolean =>
    mentionsTests(command) || [...oldPrograms, ...programs].includes(command.args[0]);
  const loopsOverTests = (statement: Statement): boolean =>
    commandOf(statement).name === 'foreach' && flatten(statement.body).map(commandOf).some(isForTests);
  const testLists = before.filter(loopsOverTests).flatMap((loop) => commandOf(loop).args);
  const ownCommands = now
    .map(commandOf)
    .flatMap(({ name, args }) => (/^(function|macro)$/.test(name) ? args[0]?.toLowerCase() : []));
  const newTestNames = new Set(versions.newTestFiles.map((file) => posix.parse(file).name));

  function ownerOf(statement: Statement): Owner {
    const command = commandOf(statement);
    const { name, args } = command;
    const [subject] = args;
    if (name === '' || FINDS_DEPENDENCY.test(name) || name.startsWith('else')) return 'source';
    if (LINKS_PARTS.test(name) && oldPrograms.includes(subject)) return 'source';
    if (name === 'if') return undefined;
    if (isInTests || isForTests(command) || loopsOverTests(statement)) return 'tests';
    if (name === 'set' && testLists.some((list) => list === subject || list === `\${${subject}}`)) return 'tests';
    // As in `add_check(mul)`, where a function of the project's makes a test of tests/mul.c.
    return ownCommands.includes(name) && newTestNames.has(subject ?? '') ? 'tests' : undefined;
  }

  /** A list of source files follows the source as files come and go. It may not drop one that is still there. */
  function combine(old: Statement, edited: Statement): string {
    if (old.tail) return old.head + withOldStatements(old.body, edited.body, { ownerOf, combine }) + old.tail;
    const [was, is] = [commandOf(old), commandOf(edited)];
    if (!LISTS_PARTS.test(was.name) && !was.args.some((arg) => SOURCE_FILE.test(arg))) return old.head;
    const dropped = was.args.filter((arg) => !is.args.includes(arg) && !isDeleted(arg));
    if (dropped.some((arg) => SOURCE_FILE.test(arg) || ABOUT_TESTS.test(arg))) return old.head;
    const kept = is.args.filter((arg) => !isNewTest(arg));
    return kept.length === is.args.length ? edited.head : `\n${is.name}(${kept.join(' ')})`;
  }
  return { ownerOf, combine };
}

/** Goes by the file's name alone, as its folder is often in a variable. */
function namesOneOf(files: readonly string[]): (arg: string) => boolean {
  const names = new Set(files.map((file) => posix.basename(file)));
  return (arg) => names.has(posix.basename(arg.replaceAll('"', '')));
}
