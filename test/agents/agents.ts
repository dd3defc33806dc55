// Sets each real agent up, in a home folder of its own, with a scripted model and with updates and telemetry off.
import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { callTool } from '@signoff/core/testing';
import { stringify } from 'smol-toml';
import { onTestFinished } from 'vitest';
import { type Seen, scriptedEndpoint } from '../support/endpoint.js';

/** What the model does moveFor: it has the agent run a shell command, or it ends its turn with these words. */
export type Move = { run: string } | { say: string };

function playing(moves: Move[]) {
  /** The request that each move answered. */
  const heard: string[] = [];
  function moveFor(request: { tools?: unknown[] }): Move {
    // Both agents also ask for a title, and offer no tools when they do.
    if (!request.tools?.length) return { say: 'A title' };
    heard.push(JSON.stringify(request));
    return moves[heard.length - 1] ?? { say: 'The script has run out.' };
  }
  return { heard, moveFor };
}

export async function opencode(home: string, moves: Move[]) {
  const { heard, moveFor } = playing(moves);
  function coder({ body }: Seen) {
    const move = moveFor(body as object);
    return 'run' in move ? callTool('bash', { command: move.run, description: 'Edits' }) : move.say;
  }
  const { url } = await scriptedEndpoint({ coder });
  const models = { coder: { limit: { context: 200_000, output: 8000 }, cost: { input: 10, output: 100 } } };
  const config = {
    autoupdate: false,
    share: 'disabled',
    permission: { bash: 'ask' },
    enabled_providers: ['scripted'],
    model: 'scripted/coder',
    provider: { scripted: { npm: '@ai-sdk/openai-compatible', options: { baseURL: url, apiKey: 'none' }, models } },
  };
  const off = ['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS', 'CLAUDE_CODE', 'EXTERNAL_SKILLS'];
  const env = {
    HOME: home,
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    ...Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
    // It installs a package for plugins as it starts.
    npm_config_offline: 'true',
  };
  return { env, heard };
}

function responsesStream(move: Move, id: string) {
  const item =
    'run' in move
      ? { type: 'function_call', call_id: id, name: 'exec_command', arguments: JSON.stringify({ cmd: move.run }) }
      : { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: move.say }] };
  const text = [
    { type: 'response.output_item.added', item: { ...item, content: [] } },
    { type: 'response.output_text.delta', item_id: id, delta: 'say' in move && move.say },
  ];
  const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
  return [
    { type: 'response.created', response: { id } },
    ...('say' in move ? text : []),
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');
}

async function responsesServer(moveFor: (request: object) => Move) {
  let replies = 0;
  const server = createServer((request, response) => {
    json(request).then(
      (body) => {
        response.writeHead(200, { 'content-type': 'text/event-stream' });
        response.end(responsesStream(moveFor(body as object), `reply_${++replies}`));
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

const CODEX_FEATURES_OFF = [
  'apps',
  'plugins',
  'remote_plugin',
  'daemon_auto_start',
  'daemon_updates',
  'in_app_updates',
  'api_key_model_discovery',
  'model_catalog_lookup',
  'unbounded_connection_retries',
];

export async function codex(home: string, moves: Move[], more = {}) {
  const { heard, moveFor } = playing(moves);
  const provider = {
    name: 'scripted',
    base_url: await responsesServer(moveFor),
    env_key: 'KEY',
    wire_api: 'responses',
  };
  const config = {
    model: 'coder',
    model_provider: 'scripted',
    model_providers: { scripted: provider },
    check_for_update_on_startup: false,
    web_search: 'disabled',
    analytics: { enabled: false },
    feedback: { enabled: false },
    otel: { metrics_exporter: 'none' },
    features: Object.fromEntries(CODEX_FEATURES_OFF.map((name) => [name, false])),
    ...more,
  };
  fs.mkdirSync(path.join(home, '.codex'), { recursive: true });
  fs.writeFileSync(path.join(home, '.codex/config.toml'), stringify(config));
  return { env: { HOME: home, KEY: 'none' }, heard };
}
