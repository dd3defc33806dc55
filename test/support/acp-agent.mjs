// node acp-agent.mjs PLAN LOG: a scripted agent that speaks the Agent Client Protocol. See scripted-agent.ts.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [planFile, logFile] = process.argv.slice(2);
const { turns, needsLogin } = JSON.parse(readFileSync(planFile, 'utf8'));
const OPTIONS = ['allow_always', 'allow_once', 'reject_once'].map((kind) => ({
  optionId: `${kind}!`,
  name: kind,
  kind,
}));
const waiting = new Map();
let lastId = 0;

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const notify = (update) => send({ method: 'session/update', params: { sessionId: 's', update } });

function request(method, params) {
  const id = `request-${++lastId}`;
  send({ id, method, params: { sessionId: 's', ...params } });
  return new Promise((resolve) => waiting.set(id, resolve));
}

async function shell(command, mustAsk) {
  const toolCall = { toolCallId: `call-${++lastId}`, title: 'Shell', kind: 'execute', rawInput: { command } };
  notify({ sessionUpdate: 'tool_call', ...toolCall });
  const answer = mustAsk && (await request('session/request_permission', { toolCall, options: OPTIONS }));
  const isAllowed = !mustAsk || answer.outcome.optionId === 'allow_once!';
  const { status, stdout = '' } = isAllowed ? spawnSync(command, { shell: true, encoding: 'utf8' }) : {};
  const result = { status: status === 0 ? 'completed' : 'failed', rawOutput: stdout };
  notify({ sessionUpdate: 'tool_call_update', toolCallId: toolCall.toolCallId, ...result });
}

async function takeTurn(id) {
  const prompts = readFileSync(logFile, 'utf8').match(/"session\/prompt"/g).length;
  for (const step of turns[prompts - 1] ?? []) {
    if (step.sh ?? step.ask) await shell(step.sh ?? step.ask, Boolean(step.ask));
    if (step.say ?? step.notice) {
      const content = { type: 'text', text: step.say ?? step.notice };
      notify({ sessionUpdate: 'agent_message_chunk', messageId: step.say && `m${prompts}`, content });
    }
    if ('cost' in step)
      notify({ sessionUpdate: 'usage_update', used: 1, size: 9, cost: { amount: step.cost, currency: 'USD' } });
    if (step.request) await request(step.request);
    if (step.print) console.log(step.print);
    if (step.hang) return setInterval(() => {}, 1000);
    if (step.crash) {
      console.error(step.crash);
      process.exit(3);
    }
  }
  send({ id, result: { stopReason: 'end_turn' } });
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  const { id, method, result } = message;
  appendFileSync(logFile, `${JSON.stringify({ ...message, pid: process.pid })}\n`);
  if (method === 'initialize') send({ id, result: { protocolVersion: 1 } });
  else if (method === 'session/new' && needsLogin)
    send({ id, error: { code: -32000, message: 'Authentication required' } });
  else if (method === 'session/new') send({ id, result: { sessionId: 's' } });
  else if (method === 'session/prompt') void takeTurn(id);
  else waiting.get(id)?.(result);
}
