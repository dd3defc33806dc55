import fs from 'node:fs';
import path from 'node:path';
import { PROJECT } from './command.js';
import { folder } from './folder.js';

/** A folder in which the built package, zod and the AI SDK's providers are installed. */
export function userProject(files: Record<string, string>) {
  const project = folder({ 'package.json': '{ "type": "module" }', ...files });
  fs.mkdirSync(project.at('node_modules'));
  fs.symlinkSync(PROJECT, project.at('node_modules/signoff'));
  for (const name of ['zod', '@ai-sdk'])
    fs.symlinkSync(path.join(PROJECT, 'node_modules', name), project.at(`node_modules/${name}`));
  return project;
}

/** The same, with the sample that the manual works on. */
export function readersProject(files: Record<string, string>) {
  const project = userProject(files);
  fs.cpSync(path.join(PROJECT, 'apps/demo/sample'), project.at('calculator'), { recursive: true });
  return project;
}
