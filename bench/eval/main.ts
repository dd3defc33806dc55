import { createHash } from 'node:crypto';
import path from 'node:path';
import { SetupError } from 'signoff';
import { evaluate } from './evaluate.js';
import { type Flags, readFlags } from './flags.js';
import { chooseModel } from './models.js';
import { MODES, type ModeName } from './modes.js';
import { Results } from './results.js';
import { summary } from './summary.js';
import { readTasks } from './tasks/index.js';
import { evaluateVerify } from './verify/evaluate.js';

/** npm runs scripts in the project's root, but the user's paths start from where they typed. */
const typedPath = (name: string): string => path.resolve(process.env.INIT_CWD ?? '.', name);

function defaultResults(setup: string, words: string[]): string {
  const hash = createHash('sha256').update(setup).digest('hex').slice(0, 8);
  const name = [...words.map((word) => path.basename(word, '.jsonl')), hash].join('-').replace(/[^\w.-]+/g, '-');
  return path.resolve('bench/eval/results', `${name}.jsonl`);
}

/** Scores a model. Says whether a task broke off. */
async function scoreModel(flags: Flags, mode: ModeName, paths: string[], signal: AbortSignal): Promise<boolean> {
  const { model, baseUrl, maxRounds, maxSteps, testTimeout, concurrency } = flags;
  const [tasksPath] = paths;
  if (tasksPath === undefined || paths.length > 1)
    throw new SetupError('Name one HumanEvalFix file, or one folder of tasks.');
  if (model === undefined) throw new SetupError(`The mode ${mode} needs --model.`);
  const tasks = readTasks(tasksPath).slice(0, flags.limit);
  const modelFor = chooseModel(model, mode, baseUrl);
  const settings = { tasks: tasksPath, model, mode, maxRounds, maxSteps, testTimeout };
  const setup = Object.entries(settings)
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]))
    .join(' ');
  const file = flags.results ? typedPath(flags.results) : defaultResults(setup, [tasksPath, mode, model]);
  const results = new Results(file, setup);
  console.error(`Scores go to ${file}`);

  await evaluate({
    tasks,
    tasksPath,
    modelFor,
    results,
    concurrency,
    maxRounds,
    maxSteps,
    testTimeout,
    mode: MODES[mode],
    signal,
    onScore: ({ task, outcome, detail }) => console.error(`${task}: ${outcome.replaceAll('_', ' ')} (${detail})`),
  });

  const scores = tasks.flatMap(({ id }) => results.scores.get(id) ?? []);
  console.log(summary(scores, { model, mode, tasks: tasks.length }));
  return scores.some(({ outcome }) => outcome === 'error');
}

async function main(): Promise<number> {
  const flags = readFlags();
  const stop = new AbortController();
  let interrupted = false;
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      interrupted = true;
      stop.abort();
    });
  }
  if (flags.minutes) setTimeout(() => stop.abort(), flags.minutes * 60_000).unref();

  const taskFiles = flags.tasks.map(typedPath);
  let brokeOff = false;
  if (flags.mode === 'verify') {
    const releasesFile = flags.releases ? typedPath(flags.releases) : undefined;
    console.log(await evaluateVerify({ ...flags, taskFiles, releasesFile, signal: stop.signal }));
  } else {
    brokeOff = await scoreModel(flags, flags.mode, taskFiles, stop.signal);
  }
  return interrupted ? 130 : Number(brokeOff);
}

process.exitCode = await main().catch((error: unknown) => {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  return 2;
});
