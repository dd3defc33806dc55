// A scripted Chat Completions server on loopback. A request's `model` names the role whose script answers.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { ScriptedReply } from '../../packages/core/src/testing/index.js';
import { callTool } from '../../packages/core/src/testing/index.js';

export interface Seen {
  role: string;
  /** How many requests this role has had before. */
  turn: number;
  body: { messages: { role: string; content: string }[]; temperature?: number };
  /** All the messages' text. */
  text: string;
  authorization?: string;
}
type Reply = ScriptedReply | { status: number; error: object; headers?: object } | { hang: true };
export type Step = Reply | ((request: Seen) => Reply | Promise<Reply>);
/** A role's last step repeats. With no script, the coder is done, reviewers approve and the supervisor says FINISH. */
export type Script = Record<string, Step | Step[]>;

export const write = (path: string, content: string) => callTool('write_file', { path, content });
export const shell = (command: string) => callTool('run_command', { command });
export const route = (next: string) => callTool('route', { next, reason: `${next} is next` });
export const approve = (score = 0.95) =>
  callTool('submit_review', { verdict: 'APPROVE', summary: 'Sound.', findings: [], score });
export const reject = (message = 'Mend it.', finding = {}) =>
  callTool('submit_review', {
    verdict: 'REQUEST_CHANGES',
    summary: 'Not yet.',
    findings: [{ severity: 'must_fix', message, ...finding }],
    score: 0.4,
  });

function stream(reply: ScriptedReply, turn: number) {
  const { text, calls } = typeof reply === 'string' ? { text: reply, calls: [] } : reply;
  const tool_calls = calls.map(({ name, input }, index) => ({
    index,
    id: `call_${turn}_${index}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }));
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }] },
    { choices: [], usage: { prompt_tokens: 100, completion_tokens: 10 } },
  ];
  return `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`;
}

export async function scriptedEndpoint(script: Script = {}) {
  const requests: Seen[] = [];
  const to = (role: string) => requests.filter((request) => request.role === role);
  const server = createServer((incoming, response) => {
    const answer = async () => {
      const body = (await json(incoming)) as Seen['body'] & { model: string };
      const role = body.model;
      const text = body.messages.map(({ content }) => content).join('\n');
      const request = { role, turn: to(role).length, body, text, authorization: incoming.headers.authorization };
      requests.push(request);
      const steps = [script[role] ?? { coder: 'Done.', supervisor: route('FINISH') }[role] ?? approve()].flat();
      const step = steps[Math.min(request.turn, steps.length - 1)]!;
      const reply = typeof step === 'function' ? await step(request) : step;
      if (typeof reply === 'object' && 'hang' in reply) return;
      if (typeof reply === 'object' && 'status' in reply) {
        response
          .writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers })
          .end(JSON.stringify({ error: reply.error }));
      } else response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(reply, request.turn));
    };
    answer().catch(() => response.destroy());
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const roles = ['supervisor', 'coder', 'reviewer', 'security'];
  return { url, requests, to, flags: ['--base-url', url, ...roles.flatMap((role) => ['--model', `${role}=${role}`])] };
}
