import fs from 'node:fs';
import { SetupError } from 'signoff';
import { readTaskFolder } from './folder.js';
import { readHumanEvalFix } from './humanevalfix.js';
import type { Task } from './task.js';

export { type Files, type Task, type TaskFunction, writeFiles } from './task.js';

export function readTasks(place: string): Task[] {
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  const tasks = stats ? (stats.isDirectory() ? readTaskFolder : readHumanEvalFix)(place) : [];
  if (tasks.length === 0)
    throw new SetupError(`There are no tasks at ${place}. Name a HumanEvalFix .jsonl file or a folder of tasks.`);
  const twin = tasks.find(({ id }, index) => tasks.findIndex((task) => task.id === id) !== index);
  if (twin) throw new SetupError(`${place} has two tasks named ${twin.id}. Remove one.`);
  return tasks;
}
