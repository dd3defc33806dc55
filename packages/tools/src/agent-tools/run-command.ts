import { stripVTControlCharacters } from 'node:util';
import { type Tool, type ToolContext, defineTool, listInline } from '@signoff/core';
import { z } from 'zod';
import { ENVIRONMENTS, projectVariables } from '@signoff/ecosystems';
import { type CommandResult, type LocalWorkspace, type WriteScope, withinScope } from '@signoff/workspace';

const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 1800;
/** Linux takes no longer argument. */
const MAX_COMMAND_BYTES = 120_000;
const OUTPUT_LIMIT = 20_000;
const NETWORK_ERROR = /EAI_AGAIN|ENOTFOUND|ENETUNREACH|name resolution|not resolve host|Network is unreachable/i;

export function runCommand(workspace: LocalWorkspace, scope?: WriteScope): Tool {
  const sandboxed = workspace.sandbox !== 'none';
  const limits = sandboxed
    ? ' Only the repository and $TMPDIR are writable. .git and installed dependencies are read-only, and secret files ' +
      `are hidden.${workspace.options.allowNetwork ? '' : ' There is no network.'}`
    : ' Leave .git, installed dependencies and everything outside the repository as they are.';
  return defineTool({
    name: 'run_command',
    description:
      "Runs a shell command in the repository's root, and returns its exit code and output. Each call is a new shell " +
      'with no input, and whatever it starts ends with it. Long output loses its middle, so ask for little: one ' +
      `test file, quiet flags.${limits}`,
    effect: 'exec',
    input: z.object({
      command: z.string().describe('To run it in another folder, begin with cd FOLDER &&'),
      timeout_seconds: z.number().optional().describe(`Default ${DEFAULT_SECONDS}, at most ${MAX_SECONDS}.`),
    }),
    async run({ command, timeout_seconds: asked = 0 }, context) {
      if (command.trim() === '') throw new Error('The command is empty.');
      if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
        throw new Error(
          `The command is longer than ${MAX_COMMAND_BYTES} bytes. Put its data in a file with write_file.`,
        );
      }
      await askIfUnconfined(workspace, command, context);
      const seconds = Math.min(asked > 0 ? asked : DEFAULT_SECONDS, MAX_SECONDS);
      const options = { timeoutMs: seconds * 1000, signal: context.signal, outputLimit: OUTPUT_LIMIT };
      return runWithin(workspace, scope, async () => {
        const result = await workspace.exec(command, { ...options, env: projectVariables(workspace.root) });
        return [describeResult(result, seconds), ...hints(workspace, result)].join('\n');
      });
    },
  });
}

export async function askIfUnconfined(workspace: LocalWorkspace, command: string, context: ToolContext): Promise<void> {
  if (workspace.sandbox !== 'none' || !context.ask) return;
  const message = `${context.agent} wants to run a command, and there is no sandbox.`;
  const answer = await context.ask({ kind: 'command', message, details: command }, { signal: context.signal });
  if (answer.approved) return;
  throw new Error(
    `The user did not allow this command. ${answer.message ? `They say: ${answer.message}` : 'Go on without it.'}`,
  );
}

export async function runWithin(
  workspace: LocalWorkspace,
  scope: WriteScope | undefined,
  action: () => Promise<string>,
): Promise<string> {
  if (!scope) return action();
  const { result, takenBack } = await withinScope(workspace, scope, action);
  if (takenBack.length === 0) return result;
  const names = listInline(takenBack, 20);
  return `${result}\n[The command's changes to ${names} were taken back, so its output may no longer hold. ${scope.rule}]`;
}

export function describeResult({ exitCode, timedOut, output }: CommandResult, seconds: number): string {
  // A progress bar redraws its line, and only the last drawing matters.
  const lines = stripVTControlCharacters(output)
    .split(/\r*\n/)
    .map((line) => line.split('\r').findLast(Boolean) ?? '');
  const text = lines
    .join('\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trimEnd();
  const ending = timedOut
    ? `Timed out after ${seconds} s, and was killed. If it is only slow, raise timeout_seconds.`
    : exitCode === null
      ? 'Killed by a signal.'
      : `Exit code ${exitCode}.`;
  return text ? `${ending}\n${text}` : `${ending} No output.`;
}

function hints({ sandbox, options }: LocalWorkspace, { exitCode, output }: CommandResult): string[] {
  if (sandbox === 'none') return [];
  // Whatever the exit code, which is that of the last command in a pipe or a list.
  if (/\.git\/.*(Read-only file system|Operation not permitted)/.test(output)) {
    return [
      '[.git is read-only. In place of git mv or git rm, use plain mv or rm. To undo a change, use restore_file.]',
    ];
  }
  if (exitCode === 0) return [];
  const install = options.allowInstall
    ? 'To add a package, use install_dependency.'
    : 'Packages cannot be installed in this run: use what is there, or say what is missing.';
  if (/Read-only file system|EROFS/.test(output))
    return [`[Only the project's own files and $TMPDIR are writable. ${install}]`];
  return !options.allowNetwork && needsNetwork(output) ? [`[Commands have no network. ${install}]`] : [];
}

function needsNetwork(output: string): boolean {
  if (NETWORK_ERROR.test(output)) return true;
  // A tool that was told to stay offline names the variable that told it.
  const offlineSettings = ENVIRONMENTS.flatMap(({ offline = {} }) => Object.entries(offline));
  return offlineSettings.some(([name, value]) => output.includes(`${name}=${value}`));
}
