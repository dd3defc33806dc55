import { expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { reject, approve } from '../../../test/support/endpoint.js';
import { needs } from '../../../test/support/needs.js';
import { greenProject } from '../../../test/support/samples.js';
import { changeOldTest, improve, terminal } from './view/support.js';

test('ask prints its answer whole, sends an attached image, and refuses a file that is none', async () => {
  const answer = Array.from({ length: 40 }, (_, at) => `Line ${at}`).join('\n');
  const w = await world({ ...greenProject, 'shot.png': Buffer.from('89504e470d0a1a0a', 'hex') }, { coder: answer });
  const { code, stdout } = await w.start(['ask', 'Why?', '--attach', 'shot.png', ...w.flags]);
  expect([code, stdout.startsWith(answer)]).toEqual([0, true]);
  expect(JSON.stringify(w.to('coder')[0]!.body)).toContain('data:image/png;base64,iVBORw0KGgo=');

  const refused = await w.start(['ask', 'Why?', '--attach', 'calc.js', ...w.flags]);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('not a PNG')]);
});

test('the report tells of no refusal when nobody was asked, and shows a finding that was lifted as resolved', async () => {
  const reviewer = [reject('Explain it.', { path: 'calc.js', line: 2 }), approve()];
  const w = await world(greenProject, { coder: changeOldTest, reviewer });
  expect((await w.start(['run', 'Add one.', ...w.flags, '--json'])).json.status).toBe('needs_approval');
  await w.start(['report', 'last', '--out', '../report.html']);
  expect(w.read('../report.html')).toMatch(/>resolved<[^]*Nobody could be asked|Nobody could be asked[^]*>resolved</);
  expect(w.read('../report.html')).not.toContain('did not allow');
});

test('in a terminal the plan is approved, a typed line is guidance, and the coder can ask', async (context) => {
  needs(context, 'tmux');
  const typeAndAsk = async () => {
    await pane.shows(/Type a line to guide/);
    pane.press('Keep it short.', 'Enter');
    await pane.shows(/Guidance for the next step: Keep it short/);
    return { calls: [{ name: 'ask_user', input: { question: 'Which name?' } }] };
  };
  const w = await world(greenProject, { planner: 'THE_PLAN', coder: [typeAndAsk, improve, 'Done.'] });
  const pane = terminal(w, ['run', 'Improve it.', '--plan', '--no-tests', '--model', 'planner=planner', ...w.flags]);
  await pane.shows(/THE_PLAN[^]*Approve it\? \[y\/N\/g\]$/);
  pane.press('y', 'Enter');
  await pane.shows(/Which name\?[^]*Answer:$/);
  pane.press('double', 'Enter');
  await pane.shows(/Signed off[^]*exit 0/);
  expect(w.to('coder')[1]!.text).toMatch(/THE_PLAN[^]*says: double[^]*Keep it short/);
});
