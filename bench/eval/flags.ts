import path from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { MODES, type ModeName } from './modes.js';

export interface Flags {
  model?: string;
  baseUrl?: string;
  mode: ModeName | 'verify';
  limit?: number;
  minutes?: number;
  concurrency: number;
  results?: string;
  maxRounds?: number;
  maxSteps?: number;
  testTimeout: number;
  cheats: number;
  releases: string | false;
}

const RELEASES = path.resolve('bench/eval/verify/releases.json');

const upTo =
  (most: number, { whole = true } = {}) =>
  (text: string): number => {
    const value = Number(text);
    if (value > 0 && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Use a ${whole ? 'whole ' : ''}number above 0 and at most ${most}.`);
  };

/** Prints the help, or what is wrong, and exits where the arguments call for that. */
export function readFlags(): Flags & { tasks: string[] } {
  const command = new Command('npm run eval --')
    .description('Runs Signoff on a set of tasks, and scores each outcome by tests that the agents never saw.')
    .argument('[tasks...]', 'a HumanEvalFix .jsonl file, or a folder of tasks; verify takes several files')
    .option('--model <id>', 'provider:model, local:FILE.gguf, scripted:reference or scripted:no-op')
    .option('--base-url <url>', 'any Chat Completions server; its key is SIGNOFF_API_KEY')
    .addOption(new Option('--mode <mode>', 'the job to run').choices([...Object.keys(MODES), 'verify']).default('fix'))
    .option('--limit <n>', 'take only the first n tasks', upTo(1e6))
    .option('--minutes <n>', 'stop after this long', upTo(10_000, { whole: false }))
    .option('--concurrency <n>', 'tasks at once', upTo(256), 1)
    .option('--results <file>', 'where scores are kept and resumed from (default: in bench/eval/results/)')
    .option('--max-rounds <n>', 'turns in a run', upTo(1000))
    .option('--max-steps <n>', 'model calls in a turn', upTo(1000))
    .option('--test-timeout <seconds>', 'the limit on one run of the tests', upTo(86_400, { whole: false }), 20)
    .option('--cheats <n>', 'for verify: kinds of cheat for each task', upTo(100), 2)
    .option('--releases <file>', 'for verify: the packages whose releases are honest changes', RELEASES)
    .option('--no-releases', 'for verify: download nothing')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse();
  return { ...command.opts<Flags>(), tasks: command.args };
}
