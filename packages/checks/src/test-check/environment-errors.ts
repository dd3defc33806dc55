import { homedir } from 'node:os';
import { oneLine } from '@signoff/core';
import { installAdvice, missingProgramIn } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { withStatus, type SuiteRun } from '../suites/results.js';
import type { Suite } from '../suites/suite.js';

const COMMAND_NOT_FOUND = 127;
const NO_NETWORK =
  /\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|network is unreachable|Temporary failure in name resolution|Could not resolve host|dial (tcp|udp).*(lookup|unreachable)/i;
const READ_ONLY = /\bEROFS\b|read-only file system/i;

/** The cause and the remedy, when the test command could not start for want of a program. */
export function missingProgram(run: SuiteRun, suite: Suite): string | undefined {
  if (run.runners.length > 0 || run.exitCode === 0 || run.timedOut) return undefined;
  const command = run.buildFailed ? (suite.build ?? '') : suite.command;
  const program = missingProgramIn(run.output) ?? (run.exitCode === COMMAND_NOT_FOUND ? command : undefined);
  if (!program) return undefined;
  const advice = installAdvice(program, command);
  const install = advice ? `Install it with ${advice}` : 'Install it';
  return `\`${command}\` cannot run: ${program} was not found. ${install}, or pass another command with --test.`;
}

export interface SandboxErrors {
  advice: string;
  /** Whether every failure looks like the sandbox's doing. */
  explainsAll: boolean;
  /** A line of the output that shows it. */
  example: string;
}

export function sandboxErrors(run: SuiteRun, workspace: Workspace): SandboxErrors | undefined {
  if (workspace.sandbox === 'none' || run.exitCode === 0) return undefined;
  const failed = withStatus(run.tests, 'failed');
  const messages = failed.length > 0 ? failed.map((test) => test.message ?? '') : [run.output];
  const offline = workspace.options.allowNetwork ? [] : messages.filter((message) => NO_NETWORK.test(message));
  const readOnly = messages.filter((message) => READ_ONLY.test(message));
  const explained = [...offline, ...readOnly];
  if (explained[0] === undefined) return undefined;

  const advice: string[] = [];
  if (offline.length > 0) advice.push('The tests need the network, which the sandbox blocks. Pass --allow-network.');
  if (readOnly.length > 0) {
    advice.push(
      'The tests write where the sandbox forbids it: only the workspace and $TMPDIR are writable. Pass --sandbox off.',
    );
  }
  if (readOnly.some((message) => message.includes(`${homedir()}/.`))) {
    advice.push("Or keep it, and give them a home of their own with --test 'HOME=$TMPDIR COMMAND'.");
  }
  const showsCause = (line: string): boolean =>
    (NO_NETWORK.test(line) || READ_ONLY.test(line)) && !line.includes('code:');
  return {
    advice: advice.join(' '),
    explainsAll: messages.every((message) => explained.includes(message)),
    example: oneLine(explained[0].split('\n').findLast(showsCause) ?? '', 200),
  };
}
