import type { Tool } from '@signoff/core';
import { local, type Workspace, type WriteScope } from '@signoff/workspace';
import { editFile } from './edit-file.js';
import { installDependency } from './install-dependency.js';
import { listFiles } from './list-files.js';
import { readFile } from './read-file.js';
import { restoreFile } from './restore-file.js';
import { runCommand } from './run-command.js';
import { searchCode } from './search-code.js';
import { writeFile } from './write-file.js';

/** read_file, search_code and list_files: all that a reviewer may have. */
export function readTools(workspace: Workspace): Tool[] {
  return [readFile, searchCode, listFiles].map((tool) => tool(local(workspace)));
}

/** The read tools, and those that change files and run commands. Changes outside `scope` are refused or taken back. */
export function codingTools(workspace: Workspace, { scope }: { scope?: WriteScope } = {}): Tool[] {
  const reading = readTools(workspace);
  const changing = [writeFile, editFile, runCommand, restoreFile];
  if (workspace.options.allowInstall) changing.push(installDependency);
  return [...reading, ...changing.map((tool) => ({ ...tool(local(workspace), scope), subject: workspace }))];
}
