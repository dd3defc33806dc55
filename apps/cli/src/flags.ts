import { type Command, InvalidArgumentError, Option } from './commander.js';

/** The flags that jobs share, as commander hands them over. Most have the name of the setting that they give. */
export interface JobFlags {
  [setting: string]: unknown;
  repo?: string;
  config?: string;
  model?: string[];
  fallback?: string[];
  json?: boolean;
  events?: boolean;
  logLevel?: string;
}

export function number(text: string): number {
  if (!/^\s*-?(\d[\d_]*\.?\d*|\.\d+)(e\d+)?\s*$/i.test(text))
    throw new InvalidArgumentError('Give a plain number, such as 10 or 0.5.');
  return Number(text.replaceAll('_', ''));
}

const list = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function modelFlags(command: Command): Command {
  return command
    .optionsGroup('Models:')
    .option(
      '--model <[role=]id>',
      'provider:model, for all roles or for supervisor, coder, reviewer or security; repeatable',
      list,
    )
    .option('--fallback <role=id>', "a model that takes over when the role's own fails; repeatable", list)
    .option('--base-url <url>', 'an OpenAI-compatible server; its key, if any, is SIGNOFF_API_KEY')
    .option('--model-timeout <seconds>', 'the longest silence from a model', number);
}

export function jobFlags(command: Command): Command {
  return modelFlags(command)
    .optionsGroup('Limits:')
    .option('--max-rounds <n>', 'turns in a run', number)
    .option('--max-steps <n>', 'model calls in a turn (default: 50)', number)
    .option('--budget-tokens <n>', 'stop once this many tokens are used', number)
    .option('--budget-usd <dollars>', 'stop once this much is spent', number)
    .optionsGroup('Evidence:')
    .option('--test <command>', 'the test command (default: detected)')
    .addOption(new Option('--no-tests', 'go without tests').conflicts('test'))
    .option('--test-timeout <seconds>', 'the longest that the tests may take', number)
    .option('--test-report <glob>', 'JUnit files that the test command writes')
    .option('--build <command>', 'run this before the tests')
    .option('--allow-failing', 'tolerate tests that failed at the start')
    .option('--allow-test-changes <glob>', 'let these existing test files or test ids change; repeatable', list)
    .option('--lint', 'lint the changed source')
    .option('--scan', 'scan the changed source for security faults')
    .option('--security', 'add the Security Agent')
    .option('--no-review', 'drop the reviewer')
    .option('--threshold <share>', "build's pass mark, 0 to 1 (default: 0.85)", number)
    .option('--min-killed <share>', 'the mutants that gen-tests must catch, 0 to 1 (default: 0.7)', number)
    .optionsGroup('Safety:')
    .addOption(
      new Option('--sandbox <mode>', 'isolation of commands (default: auto)').choices(['auto', 'required', 'off']),
    )
    .option('--allow-network', 'let commands use the network')
    .option('--allow-install', 'let the coder install dependencies')
    .option('--pass-env <name>', 'give commands this environment variable; repeatable', list)
    .option('-y, --yes', 'never ask; this never approves a test change')
    .optionsGroup('Input and output:')
    .option('--config <file>', "settings, on top of the repository's signoff.json")
    .option('--json', 'print one result object on stdout')
    .addOption(new Option('--events', 'print events as JSON Lines on stdout').conflicts('json'))
    .addOption(
      new Option('--log-level <level>', 'write JSON logs to stderr in place of the progress').choices([
        'debug',
        'info',
        'warn',
      ]),
    );
}
