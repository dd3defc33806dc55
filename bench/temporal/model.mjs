// A scripted Chat Completions server. It keeps no state for a job, so a repeated turn is answered, and counted, again.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export const PROJECT = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'calc.js': 'export const add = (a, b) => a + b;\n',
  'calc.test.js': `import assert from 'node:assert';\nimport test from 'node:test';\nimport { add } from './calc.js';\n\ntest('adds', () => assert.equal(add(2, 3), 5));\n`,
};

/** Of ten jobs, one is given up, two are sent back once and seven are approved at once. */
export function planOf(job) {
  if (job % 10 === 9) return { status: 'gave_up', turns: ['coder'] };
  const revised = job % 5 === 2;
  const turns = revised ? ['coder', 'reviewer', 'coder', 'reviewer'] : ['coder', 'reviewer'];
  return { status: 'finished', turns, mark: `// job ${job}, ${revised ? 'second' : 'first'} draft` };
}

const call = (name, input) => ({
  tool_calls: [{ index: 0, id: 'call_1', type: 'function', function: { name, arguments: JSON.stringify(input) } }],
});

function answer(role, job, text, opening) {
  const { status, mark } = planOf(job);
  if (role === 'supervisor') return call('route', { next: 'FINISH', reason: 'Scripted.' });
  if (role === 'reviewer') {
    const findings = text.includes(mark) ? [] : [{ severity: 'must_fix', message: 'ONCE MORE' }];
    return call('submit_review', { verdict: findings[0] ? 'REQUEST_CHANGES' : 'APPROVE', summary: 'Read.', findings });
  }
  if (status === 'gave_up') return call('give_up', { reason: 'Scripted.' });
  if (!opening) return { content: 'Done.' };
  const draft = text.includes('ONCE MORE') ? 'second' : 'first';
  return call('write_file', { path: 'calc.js', content: `${PROJECT['calc.js']}// job ${job}, ${draft} draft\n` });
}

/** Each reply takes from half of `latencyMs` to one and a half times it. */
export async function startModel(latencyMs) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    const text = body.messages.map(({ content }) => content).join('\n');
    const job = Number(/TICKET-(\d+)/.exec(text)[1]);
    const opening = body.messages.at(-1).role !== 'tool';
    const count = requests.push({ job, role: body.model, opening, at: Date.now() });
    await sleep(latencyMs * (0.5 + ((count * 0.618) % 1)));
    const delta = answer(body.model, job, text, opening);
    const chunks = [
      { choices: [{ index: 0, delta, finish_reason: delta.tool_calls ? 'tool_calls' : 'stop' }] },
      { choices: [], usage: { prompt_tokens: 1000, completion_tokens: 100 } },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const models = ['supervisor', 'coder', 'reviewer'].flatMap((role) => ['--model', `${role}=${role}`]);
  return {
    requests,
    flags: ['--base-url', `http://127.0.0.1:${server.address().port}/v1`, ...models],
    stop: () => (server.closeAllConnections(), server.close()),
  };
}
