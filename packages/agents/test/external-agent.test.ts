import { type Check, SetupError } from '@signoff/core';
import { SupervisorAgent } from '@signoff/supervisor';
import { openWorkspace } from '@signoff/workspace';
import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/folder.js';
import { isRunning, scriptedAgent } from '../../../test/support/scripted-agent.js';
import { ExternalAgent } from '../src/index.js';

const SOLVE = 'echo right > answer.txt';

/** A team whose one check wants the right answer. */
async function teamWith(agentOptions, teamOptions = {}) {
  const repo = repository({ 'answer.txt': 'wrong\n' });
  const workspace = await openWorkspace(repo.root);
  const check: Check = {
    name: 'answer',
    run: async () => {
      const answer = repo.read('answer.txt').trim();
      return { status: answer === 'right' ? 'pass' : 'fail', summary: `the answer is ${answer}` };
    },
  };
  const coder = new ExternalAgent({ workspace, ...agentOptions });
  const team = new SupervisorAgent({
    agents: { coder },
    subject: workspace,
    checks: [check],
    maxRounds: 3,
    ...teamOptions,
  });
  const events = [];
  const run = (options = {}) => team.run('THE_TASK', { onEvent: (event) => events.push(event), ...options });
  return { ...repo, run, of: (type) => events.filter((event) => event.type === type) };
}

describe('over ACP', () => {
  test('one process takes all turns, later prompts hold only what is new, and it ends with the run', async () => {
    const agent = scriptedAgent([[{ sh: 'echo close > answer.txt' }], [{ sh: SOLVE }]]);
    const { run } = await teamWith(agent);
    expect(await run()).toMatchObject({ status: 'finished', rounds: 2, changedFiles: ['answer.txt'] });
    const [first, second] = agent.prompts();
    expect(first).toContain('THE_TASK');
    expect(second).toContain('the answer is close');
    expect(second).not.toMatch(/THE_TASK|GIVE_UP/);
    expect(agent.pids().map(isRunning)).toEqual([false]);
  });

  test("its words and calls are events, and the program's notices stay out of the summary", async () => {
    const steps = [{ sh: `${SOLVE}; echo OUTPUT` }, { say: 'Solved ' }, { say: 'it.' }, { notice: 'Update me.' }];
    const { run, of } = await teamWith(scriptedAgent([steps]));
    expect((await run()).summary).toBe('Solved it.');
    expect(of('text').map(({ text }) => text)).toEqual(['Solved ', 'it.', '\nUpdate me.']);
    expect(of('tool_call')).toMatchObject([{ tool: 'execute', arguments: expect.stringContaining(SOLVE) }]);
    expect(of('tool_result')).toMatchObject([{ ok: true, result: 'OUTPUT\n' }]);
  });

  test('a stray line and an unknown request do not stop the turn', async () => {
    const agent = scriptedAgent([[{ print: 'Welcome!' }, { request: 'cursor/ask_question' }, { sh: SOLVE }]]);
    expect((await (await teamWith(agent)).run()).status).toBe('finished');
  });

  test.for([
    [true, 'finished', 'allow_once!'],
    [false, 'max_rounds', 'reject_once!'],
  ])('a request for permission goes to the user, whose answer %s holds once', async ([approved, status, optionId]) => {
    const agent = scriptedAgent([[{ ask: SOLVE }]]);
    const questions = [];
    const ask = (question) => (questions.push(question), { approved });
    const { run } = await teamWith(agent, { ask, maxRounds: 1 });
    expect((await run()).status).toBe(status);
    expect(questions).toMatchObject([{ kind: 'command', external: true, details: expect.stringContaining(SOLVE) }]);
    expect(agent.received().at(-1).result.outcome).toEqual({ outcome: 'selected', optionId });
  });

  test.for([
    ['a running total', [0.25, 0.75], 0.75],
    ['only zero, as for a model whose price it lacks', [0, 0], null],
  ])('an agent that reports %s', async ([, [first, second], costUsd]) => {
    const { run } = await teamWith(scriptedAgent([[{ cost: first }], [{ sh: SOLVE }, { cost: second }]]));
    expect((await run()).usage.costUsd).toBe(costUsd);
  });

  test('cancelling tells the agent, and ends it with all that it started', async () => {
    const daemon = 'setsid sleep 600 >/dev/null 2>&1 & echo $!';
    const agent = scriptedAgent([[{ sh: daemon }, { hang: true }]]);
    const { run } = await teamWith(agent);
    const stop = new AbortController();
    let child;
    const onEvent = (event) => {
      if (event.type !== 'tool_result') return;
      child = Number(event.result);
      stop.abort();
    };
    expect((await run({ signal: stop.signal, onEvent })).status).toBe('cancelled');
    await expect.poll(() => [...agent.pids(), child].map(isRunning)).toEqual([false, false]);
    expect(agent.received().at(-1).method).toBe('session/cancel');
  });

  test.for([
    ['crashes', [[{ crash: 'Out of luck' }]], {}, /exit code 3.*resume the run.*Out of luck/],
    ['needs a login', [], { needsLogin: true }, /needs a login.*log in, then resume/],
  ])('an agent that %s ends the run with the remedy', async ([, turns, options, reason]) => {
    const { status, unmet } = await (await teamWith(scriptedAgent(turns, options))).run();
    expect([status, unmet[0].reason]).toEqual(['failed', expect.stringMatching(reason)]);
  });
});

describe('as a command', () => {
  test('each turn gets the whole briefing on stdin, and stdout is the summary', async () => {
    const agent = `cmd:if grep THE_TASK >/dev/null && test -e tried; then ${SOLVE}; echo Solved.; fi; touch tried`;
    const result = await (await teamWith({ agent })).run();
    expect(result).toMatchObject({ status: 'finished', rounds: 2, summary: 'Solved.', usage: { costUsd: null } });
  });

  test('it can open its streams as files', async () => {
    const agent = `cmd:grep THE_TASK /dev/stdin > /dev/stdout && echo noise > /dev/stderr && ${SOLVE}`;
    expect(await (await teamWith({ agent })).run()).toMatchObject({ status: 'finished', summary: 'THE_TASK' });
  });

  test('it can give up, and report a bug', async () => {
    const { run } = await teamWith({
      agent: "cmd:printf 'SUSPECTED_BUG: off by one\\n**GIVE_UP:** no such answer\\n'",
    });
    const reports = [{ message: 'suspected bug: off by one' }];
    expect(await run()).toMatchObject({ status: 'gave_up', summary: 'no such answer', reports });
  });

  test('one that echoes its instructions has not given up', async () => {
    expect((await (await teamWith({ agent: `cmd:cat; ${SOLVE}` })).run()).status).toBe('finished');
  });

  test('what it changes outside its scope is taken back, even from a commit, and it is told', async () => {
    const commit = 'git add -A; git -c user.name=a -c user.email=a@example.com commit -qm x';
    const agent = `cmd:grep 'other.txt were taken back' && ${SOLVE}; touch other.txt; ${commit}`;
    const scope = { allows: (path) => path === 'answer.txt', rule: 'Only the answer.' };
    const { run, has } = await teamWith({ agent, scope });
    expect([await run(), has('other.txt')]).toMatchObject([
      { status: 'finished', changedFiles: ['answer.txt'] },
      false,
    ]);
  });
});

test.for(['acp', 'cmd'])('%s: a silent agent is stopped, and a missing one is a set-up error', async (protocol) => {
  const silent = await (await teamWith({ agent: `${protocol}:sleep 600`, timeoutSeconds: 0.2 })).run();
  expect([silent.status, silent.unmet[0].reason]).toEqual(['failed', expect.stringMatching(/silent.*--model-timeout/)]);
  const missing = await (await teamWith({ agent: `${protocol}:no-such-agent` })).run();
  expect([missing.setupError, missing.unmet[0].reason]).toEqual([
    true,
    expect.stringMatching(/no-such-agent.*on PATH/),
  ]);
});

test('an unknown name, and a budget in dollars for an unknown cost, are refused', async () => {
  await expect(teamWith({ agent: 'copilot' })).rejects.toThrow(/no agent "copilot".*acp:COMMAND/);
  const { run, has } = await teamWith({ agent: 'cmd:touch ran' }, { budget: { usd: 1 } });
  await expect(run()).rejects.toThrow(SetupError);
  expect(has('ran')).toBe(false);
});
