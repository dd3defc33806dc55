import { type Check, clip } from '@signoff/core';
import type { Workspace } from '@signoff/workspace';

const TIME_LIMIT_MS = 600_000;
const NOT_FOUND = 127;

/** A check that passes when a command exits with 0, such as a type checker. It runs in the workspace's sandbox. */
export function commandCheck(workspace: Workspace, name: string, command: string): Check {
  return {
    name,
    settings: command,
    async run({ current, revision, baseline, signal }) {
      const options = { timeoutMs: TIME_LIMIT_MS, signal };
      const { exitCode, timedOut, output } = await (current
        ? workspace.exec(command, options)
        : workspace.inVersion(revision, (place) => place.exec(command, options)));
      if (exitCode === 0) return { status: 'pass', summary: `\`${command}\` passed` };
      if (exitCode === NOT_FOUND && !baseline) {
        return {
          status: 'error',
          summary: `Check ${name}: \`${command}\` was not found. Install it, or correct the check.`,
        };
      }
      const how = timedOut ? `did not end in ${TIME_LIMIT_MS / 1000} s` : `failed with exit code ${exitCode}`;
      return { status: 'fail', summary: `\`${command}\` ${how}`, details: clip(output, 6000) };
    },
  };
}
