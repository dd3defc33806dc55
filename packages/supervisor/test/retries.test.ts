import { expect, test } from 'vitest';
import { SupervisorAgent } from '../src/index.js';
import { Page, author, memoryStore, put } from './support.js';

/** Fails, on any page, until `machine.ready` is set. */
function needing(machine: { ready: boolean }) {
  return { name: 'tests', run: () => ({ status: machine.ready ? 'pass' : 'fail', summary: 'no database' }) as const };
}

test('a check that failed runs again on resume, though nothing was edited', async () => {
  const [page, machine] = [new Page(), { ready: false }];
  const agents = { coder: author(page, [put('new'), 'Done.']) };
  const team = new SupervisorAgent({
    subject: page,
    agents,
    checks: [needing(machine)],
    store: memoryStore(),
    maxRounds: 1,
  });
  const { status, runId } = await team.run('Go.');
  expect(status).toBe('max_rounds');
  machine.ready = true;
  expect(await team.resume(runId)).toMatchObject({ status: 'finished', rounds: 1 });
});

test('a check that failed runs again after the author has installed something', async () => {
  const [page, machine] = [Object.assign(new Page(), { installCount: 0 }), { ready: false }];
  const install = () => ((page.installCount += 1), (machine.ready = true), 'Installed.');
  const agents = { coder: author(page, [put('new'), 'Done.', install]) };
  const team = new SupervisorAgent({ subject: page, agents, checks: [needing(machine)] });
  expect(await team.run('Go.')).toMatchObject({ status: 'finished', rounds: 2 });
});

test("the subject's warnings about the change are in the result", async () => {
  const page = Object.assign(new Page(), { warningsAbout: async (from, to) => [`${from} became ${to}`] });
  const team = new SupervisorAgent({ subject: page, agents: { coder: author(page, [put('new'), 'Done.']) } });
  expect((await team.run('Go.')).warnings).toEqual(['start became new']);
});
