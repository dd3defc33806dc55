import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from 'signoff';
import * as z from 'zod';
import type { Files, Task } from './task.js';

const MAX_PART_MB = 50;

const manifestSchema = z.strictObject({
  test: z.string().min(1),
  hiddenTest: z.string().min(1).optional(),
  expect: z.string().min(1).optional(),
  source: z.string().min(1).optional(),
});

function filesIn(folder: string): Files | undefined {
  if (!fs.existsSync(folder)) return undefined;
  const files: Files = {};
  let bytes = 0;
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const stats = fs.lstatSync(path.join(folder, name));
    // A repository's history may hold the fix.
    if (!stats.isFile() || name.split(path.sep).includes('.git')) continue;
    bytes += stats.size;
    if (bytes > MAX_PART_MB * 1e6) throw new SetupError(`${folder} is over ${MAX_PART_MB} MB. Trim the task.`);
    files[name] = fs.readFileSync(path.join(folder, name));
  }
  return files;
}

function manifestIn(folder: string): z.infer<typeof manifestSchema> {
  const file = path.join(folder, 'task.json');
  try {
    return manifestSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : 'It is missing, or is not JSON.';
    throw new SetupError(`${file} should be like { "test": "node --test" }.\n${reason}`);
  }
}

function taskIn(folder: string): Task {
  const { test, hiddenTest = test, expect, source } = manifestIn(folder);
  const [program, visible = {}, hidden, solution] = ['repo', 'visible', 'hidden', 'solution'].map((part) =>
    filesIn(path.join(folder, part)),
  );
  if (!program || !hidden) throw new SetupError(`${folder} needs the program in repo/ and tests in hidden/.`);
  return {
    id: path.basename(folder),
    program,
    visible,
    solution,
    source,
    test,
    hidden: { files: hidden, command: hiddenTest, expect },
    referenceTests: hidden,
  };
}

/** Reads a folder that holds one folder for each task. docs/eval.md describes the layout. */
export function readTaskFolder(root: string): Task[] {
  if (fs.existsSync(path.join(root, 'task.json'))) return [taskIn(root)];
  return fs
    .readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => taskIn(path.join(root, name)));
}
