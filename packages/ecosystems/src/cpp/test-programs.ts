// The files behind a CMake project's tests. C has no convention for their names, so they are read from `add_test`.
import { posix } from 'node:path';
import type { RevisionFiles } from '../contracts/project.js';
import { flatten } from '../shared/build-statements.js';
import { commandOf, parseScript, type Command } from './cmake-commands.js';
import { SOURCE_FILE } from './files.js';

const HOLDS_TESTS = /\bmain\s*\(|^\s*(TEST(_[FP]|_CASE\w*)?|SCENARIO|BOOST_AUTO_TEST_CASE)\s*\(/m;
const DISCOVERS_TESTS = /_(discover|add)_tests$/;
const MAX_SCRIPTS_READ = 200;

export async function filesOfTests(project: RevisionFiles): Promise<string[]> {
  const scripts = project.files.filter((file) => posix.basename(file) === 'CMakeLists.txt');
  const found: string[] = [];
  for (const script of scripts.slice(0, MAX_SCRIPTS_READ)) {
    const commands = flatten(parseScript(await project.text(script))).map(commandOf);
    const filesAmong = (args: readonly string[]): string[] =>
      args
        .map((arg) => arg.replaceAll('"', '').replace(/^\$\{\w+_DIR\}\//, ''))
        .flatMap((name) => [posix.join(posix.dirname(script), name), name].find((file) => project.has(file)) ?? []);

    const testLines = commands.flatMap(testLineOf);
    found.push(...filesAmong(testLines.flat()).filter((file) => !SOURCE_FILE.test(file)));
    // A program that is installed, or that a test gives arguments to, may be the product itself.
    const installed = commands.flatMap(({ name, args }) => (name === 'install' ? args : []));
    const programs = testLines.flatMap((words) => (words.length === 1 ? words : []));
    for (const { name, args } of commands) {
      const [program = ''] = args;
      if (name !== 'add_executable' || !programs.includes(program) || installed.includes(program)) continue;
      for (const file of filesAmong(args)) {
        if (HOLDS_TESTS.test(await project.text(file))) found.push(file);
      }
    }
  }
  return found;
}

/** The program that a command makes a test of, and its arguments. */
function testLineOf({ name, args }: Command): string[][] {
  if (DISCOVERS_TESTS.test(name)) return [args.filter((arg) => arg !== 'TARGET').slice(0, 1)];
  if (name !== 'add_test') return [];
  const words = args.slice(args[0] === 'NAME' ? args.indexOf('COMMAND') + 1 : 1);
  const end = words.findIndex((word) => /^(WORKING_DIRECTORY|CONFIGURATIONS|COMMAND_EXPAND_LISTS)$/.test(word));
  return [(end < 0 ? words : words.slice(0, end)).map((word) => word.replace(/^\$<TARGET_FILE:(.*)>$/, '$1'))];
}
