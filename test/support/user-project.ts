import fs from 'node:fs';
import path from 'node:path';
import { PROJECT } from './command.js';
import { folder } from './folder.js';

/** A folder in which the built package and zod are installed. */
export function userProject(files: Record<string, string>) {
  const project = folder({ 'package.json': '{ "type": "module" }', ...files });
  fs.mkdirSync(project.at('node_modules'));
  fs.symlinkSync(PROJECT, project.at('node_modules/signoff'));
  fs.symlinkSync(path.join(PROJECT, 'node_modules/zod'), project.at('node_modules/zod'));
  return project;
}
