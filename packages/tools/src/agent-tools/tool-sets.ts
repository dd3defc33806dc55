import { type Tool, listInline, oneLine } from '@signoff/core';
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
  return [...reading, ...changing.map((tool) => asChanging(tool(local(workspace), scope), workspace))];
}

/** Passing over an argument such as `cwd` or `append` would do something other than what the model meant. */
function asChanging(tool: Tool, workspace: Workspace): Tool {
  return {
    ...tool,
    subject: workspace,
    tracked: true,
    async call(input, context) {
      const known = Object.keys((await tool.spec()).parameters.properties ?? {});
      const given = typeof input === 'object' ? Object.entries(input ?? {}) : [];
      const unknown = given.flatMap(([name, value]) => (value === null || known.includes(name) ? [] : [name]));
      if (unknown.length === 0) return tool.call(input, context);
      throw new Error(
        `Nothing was done: ${tool.name} has no argument ${oneLine(listInline(unknown, 5), 200)}. ` +
          `It takes only ${known.join(', ')}. Say what you need with those.`,
      );
    },
  };
}
