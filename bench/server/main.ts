// The scripted model server. It answers at once, in a process of its own, so that its CPU is nobody's.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { serve } from '../harness/child.js';
import { type ChatRequest, Playback, type Tally } from './playback.js';
import { MARK, SCRIPTS, type ScriptName } from './scripts.js';
import { streamOf } from './stream.js';

export interface Audit {
  runs: Tally[];
  mostAtOnce: number;
  /** What each run of a test suite said about the code that it saw. */
  tested: string[];
}

const runs = new Map<string, Playback>();
const faults: string[] = [];
const tested: string[] = [];
let mostAtOnce = 0;

function answer(body: string): string {
  const [found, ...others] = body.matchAll(MARK);
  if (!found) throw new Error('a request does not carry its task');
  const [mark, script] = found;
  if (others.some(([other]) => other !== mark)) throw new Error(`cross-talk: a request of ${mark} names another run`);
  const run = runs.get(mark) ?? new Playback(SCRIPTS[script as ScriptName], mark);
  runs.set(mark, run);
  mostAtOnce = Math.max(mostAtOnce, [...runs.values()].filter(({ isOver }) => !isOver).length);
  const request = JSON.parse(body) as ChatRequest;
  const reply = run.answer(request, Buffer.byteLength(body));
  return streamOf(reply, request.model, `chatcmpl-${run.tally.requests}`, body.length);
}

const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  if (request.method === 'GET') return void response.end(String(tested.push(request.url ?? '')));
  text(request)
    .then(answer)
    .then((stream) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream))
    .catch((error: Error) => {
      faults.push(error.message);
      response.writeHead(400, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ error: { message: error.message } }));
    });
});
await new Promise<void>((resolve) => server.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }, resolve));

const api = {
  url: (): string => `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
  /** What happened since the last audit. Throws unless exactly `expected` runs played their scripts to the end. */
  audit(expected: number): Audit {
    const all = [...runs.values()];
    const audit = { runs: all.map(({ tally }) => tally), mostAtOnce, tested: tested.splice(0) };
    const whole = all.filter(({ isOver }) => isOver).length;
    const [fault] = faults.splice(0);
    runs.clear();
    mostAtOnce = 0;
    if (fault || whole !== expected || all.length !== expected)
      throw new Error(`The script was not carried out: ${fault ?? `${whole} of ${expected} runs reached its end`}.`);
    return audit;
  },
};
export type ServerApi = typeof api;
serve(api);
