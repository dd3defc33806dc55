import { Command, Option } from './commander.js';
import manifest from '../../../package.json' with { type: 'json' };
import { jobFlags as addJobFlags, modelFlags, number } from './flags.js';

const FOOTER = `
Examples:
  signoff run "Guard divide() against zero and update the tests"
  signoff fix --repo ../app
  signoff verify --base main

Exit codes: 0 signed off, 1 not signed off, 2 wrong use or set-up, 130 interrupted.`;

const RUN_ID = "a run's id, the start of one, or last";

/** The commands and their arguments. Each one's code loads only when it runs, which keeps --help instant. */
export function createProgram(setExitCode: (code: number) => void): Command {
  // Declaring them all for every command would take a tenth of the start-up.
  const jobFlags = (command: Command): Command =>
    process.argv.includes(command.name()) ? addJobFlags(command) : command;
  const lazily =
    <Args extends unknown[]>(load: () => Promise<(...args: Args) => Promise<number>>) =>
    async (...args: Args): Promise<void> =>
      setExitCode(await (await load())(...args));
  const program = new Command('signoff')
    .description(
      'A team of agents whose work is signed off only when real checks pass and every reviewer has approved it.',
    )
    .version(manifest.version)
    .addHelpText('after', FOOTER)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  const inRepo = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .option('--repo <dir>', 'the folder to work in, edited in place (default: the current one)');
  const job = (command: Command): Command =>
    jobFlags(command).action(lazily(async () => (await import('./commands/job.js')).job));
  const taskFile = ['--task-file <file>', 'read the task from a file; "-", also as the task, reads stdin'] as const;
  const base = [
    '--base <ref>',
    'judge all since the checkout forked from this git ref (default: uncommitted work)',
  ] as const;
  const json = ['--json', 'print JSON'] as const;

  program.commandsGroup('Jobs:');
  job(inRepo('run [task]', 'a supervisor, a coder and a reviewer carry out a task').option(...taskFile));
  job(inRepo('fix', 'make the failing tests pass; tests are read-only'));
  job(inRepo('gen-tests <file>', 'write tests that catch bugs in a file; all else is read-only'));
  const language = new Option('--language <language>', 'what to write it in')
    .choices(['python', 'typescript'])
    .makeOptionMandatory();
  job(
    inRepo('build [requirement]', 'write new code and its tests, and score them')
      .addOption(language)
      .option(...taskFile),
  );
  job(inRepo('verify', 'judge a change that is already there, with no model').option(...base));
  job(inRepo('review', 'verify, then ask the reviewers; changes nothing').option(...base));

  program.commandsGroup('Past runs:');
  program
    .command('runs')
    .description('list runs, newest first')
    .option(...json)
    .action(lazily(async () => (await import('./commands/runs.js')).runs));
  program
    .command('show')
    .description("show a run's outcome")
    .argument('<id>', RUN_ID)
    .option(...json)
    .addOption(new Option('--patch', 'print its change as a patch for git apply').conflicts('json'))
    .action(lazily(async () => (await import('./commands/show.js')).show));
  jobFlags(
    program
      .command('resume')
      .description('go on with a run, with its own settings unless overridden')
      .argument('<id>', RUN_ID)
      .option('--message <text>', 'guidance for the coder; reopens a finished run too'),
  ).action(lazily(async () => (await import('./commands/resume.js')).resume));
  program
    .command('undo')
    .description('take back what a run changed')
    .argument('<id>', RUN_ID)
    .option(...json)
    .addOption(new Option('-y, --yes').hideHelp())
    .action(lazily(async () => (await import('./commands/undo.js')).undo));
  program
    .command('report')
    .description('write a run as one HTML page, or as Markdown')
    .argument('<id>', RUN_ID)
    .requiredOption('--out <file>', 'where to write it; a name ending in .md gives Markdown')
    .action(lazily(async () => (await import('./commands/report.js')).report));
  program
    .command('prune')
    .description('delete old runs; they can then no longer be undone')
    .option('--older-than <days>', 'only runs idle for this long', number, 30)
    .option('--keep <n>', 'always keep the newest n', number, 0)
    .option(...json)
    .action(lazily(async () => (await import('./commands/prune.js')).prune));

  program.commandsGroup('Many runs:');
  const temporal = (command: Command): Command =>
    command
      .option('--concurrency <n>', 'jobs at a time (default: 4)', number)
      .option('--task-queue <name>', "Temporal's task queue (default: signoff)");
  jobFlags(
    temporal(
      program.command('batch <file>').description('run the jobs in a JSON Lines file; budgets are for the whole batch'),
    )
      .option('--temporal <address>', 'send them to workers on this Temporal server')
      .option('--fresh', 'forget earlier calls, and run every job again'),
  ).action(lazily(async () => (await import('./commands/batch.js')).batch));
  jobFlags(
    temporal(program.command('worker').description('serve batch jobs from Temporal')).requiredOption(
      '--temporal <address>',
      'the server, such as localhost:7233',
    ),
  ).action(lazily(async () => (await import('./commands/worker.js')).worker));

  program.commandsGroup('Set-up:');
  modelFlags(
    program
      .command('models')
      .description('list providers, prices and which keys are set')
      .option('--config <file>', 'settings with more providers')
      .option(...json),
  ).action(lazily(async () => (await import('./commands/models.js')).models));
  jobFlags(inRepo('doctor', 'check the set-up, and say how to mend each gap')).action(
    lazily(async () => (await import('./commands/doctor.js')).doctor),
  );
  return program;
}
