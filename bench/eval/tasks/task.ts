import fs from 'node:fs';
import path from 'node:path';

/** Contents by relative path. */
export type Files = Record<string, string | Buffer>;

/** The one function of a task that has the bug, for making cheats from. */
export interface TaskFunction {
  language: 'python' | 'javascript';
  name: string;
  parameters: string[];
  /** Its declaration, which either body follows. */
  header: string;
  buggyBody: string;
  fixedBody: string;
  /** The source file, with `code` in place of the function. */
  program: (code: string) => Files;
}

export interface Task {
  id: string;
  /** The buggy program, without tests. */
  program: Files;
  /** The tests that the agents may see. */
  visible: Files;
  /** Laid over `program`, this makes it right. */
  solution?: Files;
  /** The file with the bug, which gen-tests writes tests for. */
  source?: string;
  /** The command that runs the visible tests, or the generated ones. */
  test: string;
  hidden: {
    files: Files;
    command: string;
    /** Text that a pass must print, since a program that exits early with 0 has passed nothing. */
    expect?: string;
  };
  /** The hidden tests in a form that `test` runs. Only the scripted reference model uses them. */
  referenceTests: Files;
  function?: TaskFunction;
}

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
}
