// Runs the steps of action.yml as GitHub's runner would, on shallow clones of a local repository.
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { PROJECT } from './support/command.js';
import { folder, repository } from './support/folder.js';
import { needs } from './support/needs.js';
import { NODE, greenProject } from './support/samples.js';

const text = (name) => fs.readFileSync(path.join(PROJECT, name), 'utf8');
const action = parse(text('action.yml'));
const [install, ...afterInstall] = action.runs.steps;

async function runSteps(steps, { actionPath = PROJECT, checkout, event = {}, inputs = {} }) {
  const files = folder({ output: '', summary: '' });
  const context = { github: { event, token: 'dummy-token' }, steps: { base: { outputs: {} } }, inputs: {} };
  const fill = (template) =>
    template.replace(
      /\$\{\{ ([\w.-]+) \}\}/g,
      (_, name) => name.split('.').reduce((at, key) => at?.[key], context) ?? '',
    );
  for (const [name, input] of Object.entries(action.inputs)) context.inputs[name] = inputs[name] ?? fill(input.default);

  let result;
  for (const step of steps) {
    const env = {
      GITHUB_ACTION_PATH: actionPath,
      GITHUB_SERVER_URL: 'http://127.0.0.1',
      GITHUB_OUTPUT: files.at('output'),
      GITHUB_STEP_SUMMARY: files.at('summary'),
      RUNNER_OS: 'Linux',
      SIGNOFF_HOME: files.at('state'),
      ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, fill(value)])),
    };
    const cwd = path.join(checkout, fill(step['working-directory'] ?? '.'));
    result = await execa('bash', ['-eo', 'pipefail', '-c', step.run], { cwd, env, reject: false, all: true });
    if (result.failed) break;
    context.steps.base.outputs.commit = /commit=(\w+)/.exec(files.read('output'))?.[1];
  }
  return {
    code: result.exitCode,
    log: result.all,
    summary: files.read('summary'),
    base: context.steps.base.outputs.commit,
  };
}

/** A pull request whose base has moved on since it was opened, checked out one commit deep. */
async function pullRequest(files, ref = 'merge') {
  const origin = repository(greenProject);
  const commit = (changes) => {
    for (const [name, content] of Object.entries(changes)) origin.put(name, content);
    origin.git('add', '-A');
    origin.git('commit', '-qm', 'Change');
    return origin.git('rev-parse', 'HEAD').trim();
  };
  const opened = commit({ 'README.md': 'one\n' });
  origin.git('checkout', '-qb', 'topic');
  const head = commit(files);
  origin.git('checkout', '-qb', 'merge', opened);
  const newest = commit({ 'README.md': 'two\n' });
  origin.git('merge', '-q', '--no-edit', 'topic');
  const checkout = path.join(origin.outside, 'checkout');
  await execa('git', ['clone', '-q', '--depth=1', '--branch', ref, `file://${origin.root}`, checkout]);
  return { checkout, opened, newest, event: { pull_request: { base: { sha: opened }, head: { sha: head } } } };
}

test(
  'the action installs itself, and judges a pull request alone in a shallow clone',
  { timeout: 300_000 },
  async (context) => {
    needs(context, 'bwrap');
    const own = folder();
    const { stdout } = await execa('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
      cwd: PROJECT,
    });
    for (const name of stdout.split('\0').filter((name) => name && fs.existsSync(path.join(PROJECT, name)))) {
      fs.cpSync(path.join(PROJECT, name), own.at(name));
    }
    const request = await pullRequest({ 'calc.js': NODE.improved });
    const inputs = { args: `--test 'node --test' --allow-test-changes "$(touch EXPANDED)"` };
    const run = await runSteps([install, ...afterInstall], { ...request, inputs, actionPath: own.root });
    expect(run, run.log).toMatchObject({ code: 0, base: request.newest });
    expect(run.summary).toContain('calc.js');
    expect(fs.existsSync(path.join(request.checkout, 'EXPANDED'))).toBe(false);
  },
);

test('the label approves changed tests, and a later push voids that', async (context) => {
  needs(context, 'bwrap');
  const request = await pullRequest(
    { 'calc.test.js': "import test from 'node:test';\ntest('other', () => {});\n" },
    'topic',
  );
  const withEvent = (more) => runSteps(afterInstall, { ...request, event: { ...request.event, ...more } });
  const label = { name: 'signoff-approved' };
  expect(await withEvent({ action: 'labeled', label })).toMatchObject({ code: 0, base: request.opened });
  const pushed = await withEvent({
    action: 'synchronize',
    pull_request: { ...request.event.pull_request, labels: [label] },
  });
  expect(pushed).toMatchObject({ code: 1, log: expect.stringContaining('needs_approval') });
});

test('the first push of a branch is compared with the default branch', async () => {
  const request = await pullRequest({ 'calc.js': NODE.improved }, 'topic');
  const fallback = (await execa('git', ['ls-remote', '--heads', 'origin'], { cwd: request.checkout })).stdout;
  const event = { before: '0'.repeat(40), repository: { default_branch: /heads\/(main|master)/.exec(fallback)[1] } };
  const findBase = afterInstall.filter(({ id }) => id === 'base');
  expect(await runSteps(findBase, { ...request, event })).toMatchObject({ code: 0, base: request.opened });
  expect(await runSteps(findBase, { ...request, inputs: { base: 'nowhere' } })).toMatchObject({ code: 2 });
});

test("actionlint accepts the action, its steps and the manual's workflow", async (context) => {
  needs(context, 'actionlint');
  const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
  const repo = repository({
    'action.yml': text('action.yml'),
    '.github/workflows/manual.yml': /```yaml\n([^]*?)```/
      .exec(text('docs/ci.md'))[1]
      .replace('OWNER/signoff@COMMIT', './'),
    // actionlint reads an action's metadata but not its steps, so they are given to it as a job's.
    '.github/workflows/steps.yml': stringify({
      on: { workflow_call: { inputs } },
      jobs: { steps: { 'runs-on': 'ubuntu-24.04', steps: action.runs.steps } },
    }),
  });
  expect(await execa('actionlint', { cwd: repo.root, reject: false })).toMatchObject({ exitCode: 0, stdout: '' });
});
