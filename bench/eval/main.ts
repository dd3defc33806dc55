import { createHash } from 'node:crypto';
import path from 'node:path';
import { SetupError } from 'signoff';
import { evaluate } from './evaluate.js';
import { readFlags } from './flags.js';
import { chooseModel } from './models.js';
import { MODES } from './modes.js';
import { Results } from './results.js';
import { summary } from './summary.js';
import { readTasks } from './tasks/index.js';

/** npm runs scripts in the project's root, but the user's paths start from where they typed. */
const typedPath = (name: string): string => path.resolve(process.env.INIT_CWD ?? '.', name);

function defaultResults(setup: string, words: string[]): string {
  const hash = createHash('sha256').update(setup).digest('hex').slice(0, 8);
  const name = [...words.map((word) => path.basename(word, '.jsonl')), hash].join('-').replace(/[^\w.-]+/g, '-');
  return path.resolve('bench/eval/results', `${name}.jsonl`);
}

async function main(): Promise<number> {
  const flags = readFlags();
  const { model, mode, baseUrl, maxRounds, maxSteps, testTimeout, concurrency } = flags;
  const tasksPath = typedPath(flags.tasks);
  const tasks = readTasks(tasksPath).slice(0, flags.limit);
  const modelFor = chooseModel(model, mode, baseUrl);
  const settings = { tasks: tasksPath, model, mode, maxRounds, maxSteps, testTimeout };
  const setup = Object.entries(settings)
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]))
    .join(' ');
  const file = flags.results ? typedPath(flags.results) : defaultResults(setup, [tasksPath, mode, model]);
  const results = new Results(file, setup);
  console.error(`Scores go to ${file}`);

  const stop = new AbortController();
  let interrupted = false;
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      interrupted = true;
      stop.abort();
    });
  }
  if (flags.minutes) setTimeout(() => stop.abort(), flags.minutes * 60_000).unref();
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
    signal: stop.signal,
    onScore: ({ task, outcome, detail }) => console.error(`${task}: ${outcome.replaceAll('_', ' ')} (${detail})`),
  });

  const scores = tasks.flatMap(({ id }) => results.scores.get(id) ?? []);
  console.log(summary(scores, { model, mode, tasks: tasks.length }));
  return interrupted ? 130 : Number(scores.some(({ outcome }) => outcome === 'error'));
}

process.exitCode = await main().catch((error: unknown) => {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  return 2;
});
