// node bench/temporal/run.mjs [crash] [throughput] [--jobs 200] [--latency 3] [--concurrency 4] [--waves 5]
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import { parseArgs } from 'node:util';
import { planOf } from './model.mjs';
import { until, withStage } from './stage.mjs';

const defaults = { jobs: '200', latency: '3', concurrency: '4', waves: '5' };
const options = Object.fromEntries(
  Object.entries(defaults).map(([name, it]) => [name, { type: 'string', default: it }]),
);
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const setup = { latencyMs: values.latency * 1000, concurrency: Number(values.concurrency) };
const rate = ({ jobs, seconds }) => ((jobs.length * 60) / seconds).toFixed(1);

/** Throws unless the job ended as planned. Returns how many of its turns the model saw begin twice. */
function judge({ id, runId, status, patch }, { requests, journalOf }, killed) {
  const plan = planOf(Number(id));
  const turns = journalOf(runId).filter(({ type }) => type === 'turn');
  assert.deepEqual([status, turns.map(({ agent }) => agent)], [plan.status, plan.turns], `job ${id}`);
  if (plan.mark) assert.ok(fs.readFileSync(patch, 'utf8').includes(`+${plan.mark}\n`), `the patch of job ${id}`);
  const begun = requests.filter(({ job, role, opening }) => job === Number(id) && role !== 'supervisor' && opening);
  const retaken = begun.length - turns.length;
  if (!killed?.jobs.has(id)) assert.equal(retaken, 0, `job ${id} began a turn twice`);
  else {
    const resumedAt = journalOf(runId).find(({ type }) => type === 'resume')?.at ?? killed.at;
    const owed = turns.filter(({ at }) => at > resumedAt).length;
    assert.equal(begun.filter(({ at }) => at > resumedAt).length, owed, `job ${id} repeated a finished turn`);
  }
  return retaken;
}

async function crash(stage) {
  const workers = await Promise.all([1, 2, 3].map(stage.startWorker));
  const sent = stage.send(Number(values.jobs));
  const jobsOf = (events, type) => events.filter((event) => event.type === type).map(({ job }) => job);
  await until(
    'a third of the jobs',
    () => workers.flatMap(({ events }) => jobsOf(events, 'job_end')).length >= values.jobs / 3,
  );
  const [victim] = workers;
  victim.child.kill('SIGKILL');
  const at = Date.now();
  const result = await sent;
  const ended = jobsOf(victim.events, 'job_end');
  const killed = { at, jobs: new Set(jobsOf(victim.events, 'job_start').filter((job) => !ended.includes(job))) };
  assert.ok(killed.jobs.size > 0, 'the killed worker had no job');

  const retaken = result.jobs.reduce((sum, job) => sum + judge(job, stage, killed), 0);
  const pauses = result.jobs
    .filter(({ id }) => killed.jobs.has(id))
    .flatMap(({ runId }) => stage.journalOf(runId).find((entry) => entry.at > at) ?? [])
    .map((entry) => (entry.at - at) / 1000);
  console.log(
    `${result.jobs.length} jobs ended as planned in ${result.seconds.toFixed(0)} s (${rate(result)} a minute).`,
  );
  console.log(
    `The killed worker had ${killed.jobs.size}. Broken-off turns retaken: ${retaken}. No finished turn was repeated.`,
  );
  console.log(`They went on ${Math.min(...pauses).toFixed(1)} to ${Math.max(...pauses).toFixed(1)} s after the kill.`);
}

async function throughput(stage, workers) {
  await Promise.all(Array.from({ length: workers }, stage.startWorker));
  const result = await stage.send(workers * setup.concurrency * values.waves);
  for (const job of result.jobs) judge(job, stage);
  const calls = (stage.requests.length / result.jobs.length).toFixed(1);
  const load = os.loadavg()[0].toFixed(1);
  console.log(
    `Workers: ${workers}. ${result.jobs.length} jobs in ${result.seconds.toFixed(0)} s, ${rate(result)} a minute, ${calls} model calls each, load ${load}.`,
  );
}

const wanted = (part) => positionals.length === 0 || positionals.includes(part);
console.log(
  `${os.availableParallelism()} cores (${os.cpus()[0].model}), Node ${process.version}, load ${os.loadavg()[0]}`,
);
if (wanted('crash')) await withStage(setup, crash);
if (wanted('throughput'))
  for (const workers of [1, 2, 3]) await withStage(setup, (stage) => throughput(stage, workers));
