import { HOOK_AGENTS } from '@signoff/runs/hook';
import { INPUT_NAMES, JOBS, JOB_KINDS, type JobKind, jobInputsSchema } from '@signoff/teams';
import { Argument, Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { apply } from './commands/apply.js';
import { batch } from './commands/batch.js';
import { doctor } from './commands/doctor.js';
import { hookByHand, hookInstall, hookUninstall } from './commands/hook.js';
import { job } from './commands/job.js';
import { models } from './commands/models.js';
import { prune } from './commands/prune.js';
import { report } from './commands/report.js';
import { resume } from './commands/resume.js';
import { runs } from './commands/runs.js';
import { show } from './commands/show.js';
import { undo } from './commands/undo.js';
import { worker } from './commands/worker.js';
import { type JobFlags, addJobFlags, addSettingFlags, parseNumber, typedOption } from './flags.js';

const FOOTER = `
Examples:
  signoff run "Guard divide() against zero and update the tests"
  signoff fix --repo ../app
  signoff verify --base main

Exit codes: 0 signed off, 1 not signed off, 2 wrong use or set-up, 130 interrupted.`;

const RUN_ID = ['<id>', "a run's id, the start of one, or last for this folder's last run"] as const;
const REPO = ['--repo <dir>', 'the folder to work in (default: the current one)'] as const;
const JSON_OUTPUT = ['--json', 'print JSON'] as const;
const CONCURRENCY = ['--concurrency <n>', 'jobs at a time (default: 4)', parseNumber] as const;
const TASK_QUEUE = ['--task-queue <name>', "Temporal's task queue (default: signoff)"] as const;

/** Makes an action of a command that resolves with its exit code. */
function exitingWith<Args extends unknown[]>(
  command: (...args: Args) => Promise<number>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await command(...args);
  };
}

function addJob(program: Command, kind: JobKind): void {
  const { description, inputs, onlyJudges } = JOBS[kind];
  const command = program
    .command(kind)
    .description(description)
    .option(...REPO);
  for (const name of INPUT_NAMES) {
    const input = inputs[name];
    if (!input) continue;
    if (input.usage.startsWith('-')) {
      const option = typedOption(input.usage, input.description, jobInputsSchema.shape[name].unwrap());
      command.addOption(option.makeOptionMandatory(input.required ?? false));
    } else {
      command.argument(input.usage, input.description);
    }
  }
  if (inputs.task)
    command.option('--task-file <file>', 'read the task from a file; "-", also as the task, reads stdin');
  addJobFlags(command).action(exitingWith(() => job(kind, command.args[0], command.opts<JobFlags>())));
  if (onlyJudges) {
    const github = new Option(
      '--github',
      "in GitHub Actions: write annotations, and add the report to the job's summary",
    );
    command.addOption(github.conflicts(['events', 'logLevel']));
  }
}

function addPastRunCommands(program: Command): void {
  program
    .command('runs')
    .description('list runs, newest first')
    .option(...JSON_OUTPUT)
    .action(exitingWith(runs));
  program
    .command('show')
    .description("show a run's outcome")
    .argument(...RUN_ID)
    .option(...JSON_OUTPUT)
    .addOption(new Option('--patch', 'print its change as a patch for git apply').conflicts('json'))
    .action(exitingWith(show));
  const resumeCommand = program
    .command('resume')
    .description('go on with a run, with its own settings unless overridden')
    .argument(...RUN_ID)
    .option('--message <text>', 'guidance for the coder; reopens a finished run too')
    .option('--approve', 'approve the plan that the run waits on')
    .action(exitingWith(resume));
  addJobFlags(resumeCommand);
  program
    .command('apply')
    .description("bring an isolated run's change into its folder")
    .argument(...RUN_ID)
    .option(...JSON_OUTPUT)
    .addOption(new Option('-y, --yes').hideHelp())
    .action(exitingWith(apply));
  program
    .command('undo')
    .description('take back what a run changed')
    .argument(...RUN_ID)
    .option(...JSON_OUTPUT)
    .addOption(new Option('-y, --yes').hideHelp())
    .action(exitingWith(undo));
  program
    .command('report')
    .description('write a run as one HTML page, or as Markdown')
    .argument(...RUN_ID)
    .requiredOption('--out <file>', 'where to write it; a name ending in .md gives Markdown')
    .action(exitingWith(report));
  program
    .command('prune')
    .description('delete old runs; they can then no longer be undone')
    .option('--older-than <days>', 'only runs idle for this long', parseNumber, 30)
    .option('--keep <n>', 'always keep the newest n', parseNumber, 0)
    .option(...JSON_OUTPUT)
    .action(exitingWith(prune));
}

function addBatchCommands(program: Command): void {
  const batchCommand = program
    .command('batch <file>')
    .description('run the jobs in a JSON Lines file; budgets are for the whole batch')
    .option(...CONCURRENCY)
    .option(...TASK_QUEUE)
    .option('--temporal <address>', 'send them to workers on this Temporal server')
    .option('--fresh', 'forget earlier calls, and run every job again')
    .action(exitingWith(batch));
  addJobFlags(batchCommand);
  const workerCommand = program
    .command('worker')
    .description('serve batch jobs from Temporal')
    .option(...CONCURRENCY)
    .option(...TASK_QUEUE)
    .requiredOption('--temporal <address>', 'the server, such as localhost:7233')
    .action(exitingWith(worker));
  addJobFlags(workerCommand);
}

function addHookCommands(program: Command): void {
  const agent = (): Argument => new Argument('<agent>', 'the coding agent').choices(Object.keys(HOOK_AGENTS));
  const hookCommand = program
    .command('hook')
    .description("verify another coding agent's work whenever it wants to stop")
    .usage('install|uninstall <agent> [options]')
    .addArgument(agent())
    .action(hookByHand);
  const subcommands = [
    ['install', "add Signoff to the agent's settings", hookInstall],
    ['uninstall', "take Signoff out of the agent's settings", hookUninstall],
  ] as const;
  for (const [name, description, action] of subcommands) {
    hookCommand
      .command(name)
      .description(description)
      .addArgument(agent())
      .option(...REPO)
      .addOption(new Option('--user', 'your own settings, for every project').conflicts('repo'))
      .action(exitingWith(action));
  }
}

function addSetupCommands(program: Command): void {
  addHookCommands(program);
  const modelsCommand = program
    .command('models')
    .description('list providers, prices and which keys are set')
    .option('--config <file>', 'settings with more providers')
    .option(...JSON_OUTPUT)
    .action(exitingWith(models));
  addSettingFlags(modelsCommand, 'Models');
  const doctorCommand = program
    .command('doctor')
    .description('check the set-up, and say how to fix each gap')
    .option(...REPO)
    .action(exitingWith(doctor));
  addJobFlags(doctorCommand);
}

export function createProgram(): Command {
  const program = new Command('signoff')
    .description(
      'A team of agents whose work is signed off only when real checks pass and every reviewer has approved it.',
    )
    .version(manifest.version)
    .addHelpText('after', FOOTER)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  program.commandsGroup('Jobs:');
  for (const kind of JOB_KINDS) addJob(program, kind);
  addPastRunCommands(program.commandsGroup('Past runs:'));
  addBatchCommands(program.commandsGroup('Many runs:'));
  addSetupCommands(program.commandsGroup('Set-up:'));
  return program;
}
