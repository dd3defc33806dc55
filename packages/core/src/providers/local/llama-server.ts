import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { ModelError } from '../../errors.js';
import type { ModelContext, ModelReply, ModelRequest } from '../../models/model.js';
import { Client } from '../client/client.js';
import type { ModelOptions } from '../registry/options.js';
import { endpointOf } from '../registry/endpoint.js';
import { pause } from '../client/retries.js';
import { parseJson } from '../wire/json.js';
import { freePort, startChild, type Child } from './child-process.js';

type Env = NonNullable<ModelOptions['env']>;

const POLL_MS = 100;
const MAX_ANSWER_MS = 5000;
const PROGRESS_EVERY_MS = 3000;
/** Long enough to download large weights. */
const MAX_START_MS = 2 * 60 * 60_000;
/** A small model that loses its way writes until the context is full. */
const DEFAULTS = { LLAMA_ARG_N_PREDICT: '8192' };

/** A template that leaves out the tools, or the model's own earlier calls. */
const lacksTools = z.object({
  chat_template_caps: z.union([
    z.object({ supports_tools: z.literal(false) }),
    z.object({ supports_tool_calls: z.literal(false) }),
  ]),
});

const hasWindow = z.object({ default_generation_settings: z.object({ n_ctx: z.int().positive() }) });

class LlamaServer {
  stopped = false;
  /** Without a key, any web page that the user has open could call the server. */
  readonly #key = randomUUID();
  readonly #clients = new WeakMap<ModelOptions, Client>();
  readonly #started: Promise<{ origin: string; child: Child }>;
  #ready = false;
  #tools: 'constrained' | undefined;
  #window: number | undefined;

  constructor(command: string[], env: Env) {
    this.#started = freePort().then((port) => {
      const flags = ['--host', '127.0.0.1', '--port', String(port), '--jinja'];
      const settings = { ...DEFAULTS, ...process.env, ...env, LLAMA_API_KEY: this.#key };
      const child = startChild([...command, ...flags], settings, () => (this.stopped = true));
      return { origin: `http://127.0.0.1:${port}`, child };
    });
  }

  async generate(options: ModelOptions, request: ModelRequest, context: ModelContext): Promise<ModelReply> {
    if (!this.#ready) await this.#waitUntilReady(options.id, context);
    const { origin, child } = await this.#started;
    try {
      return await this.#client(options, origin).generate(request, context);
    } catch (error) {
      if (!this.stopped || !(error instanceof ModelError)) throw error;
      throw new ModelError(
        `llama-server stopped while running ${options.id}. If it ran out of memory, lower LLAMA_ARG_CTX_SIZE ` +
          `or use a smaller model. It said:\n${child.lastLines(6).join('\n')}`,
      );
    }
  }

  #client(options: ModelOptions, origin: string): Client {
    const known = this.#clients.get(options);
    if (known) return known;
    const providers = { llamacpp: { baseURL: origin, tools: this.#tools, contextWindow: this.#window } };
    const endpoint = { ...endpointOf({ id: 'llamacpp:local', apiKey: this.#key, providers, env: {} }), id: options.id };
    const client = new Client(endpoint, options);
    this.#clients.set(options, client);
    return client;
  }

  /** Each caller waits for itself, so one that is cancelled leaves no timer behind and stops nobody else. */
  async #waitUntilReady(id: string, { signal, emit }: ModelContext): Promise<void> {
    const { child } = await this.#started;
    const began = Date.now();
    let reported = began;
    emit({ type: 'progress', message: `Starting llama-server for ${id}` });
    while ((await this.#get('/health', signal)) === undefined) {
      if (this.stopped || Date.now() - began > MAX_START_MS) {
        child.stop();
        throw new ModelError(
          `llama-server could not load ${id}. Check that it is a GGUF model that fits in memory, ` +
            `and that llama.cpp is up to date. It said:\n${child.lastLines(6).join('\n')}`,
        );
      }
      if (Date.now() - reported >= PROGRESS_EVERY_MS) {
        reported = Date.now();
        const seconds = Math.round((reported - began) / 1000);
        const download = child.lastLines(1).find((line) => /download|\d%/i.test(line));
        emit({ type: 'progress', message: `Loading ${id} (${seconds} s)${download ? `: ${download}` : ''}` });
      }
      await pause(POLL_MS, signal);
    }
    const properties = parseJson((await this.#get('/props', signal)) ?? '');
    signal.throwIfAborted();
    if (this.#ready) return;
    this.#ready = true;
    this.#window = hasWindow.safeParse(properties).data?.default_generation_settings.n_ctx;
    emit({ type: 'progress', message: `${id} is ready` });
    if (!lacksTools.safeParse(properties).success) return;
    this.#tools = 'constrained';
    const message = `${id} has no tool support in its chat template, so tools are described in its prompt and its replies are constrained. A model trained to call tools will do better.`;
    emit({ type: 'warning', message });
  }

  /** Undefined unless the server answers with a success. */
  async #get(path: string, signal: AbortSignal): Promise<string | undefined> {
    const { origin } = await this.#started;
    try {
      const response = await fetch(origin + path, {
        headers: { authorization: `Bearer ${this.#key}` },
        signal: AbortSignal.any([signal, AbortSignal.timeout(MAX_ANSWER_MS)]),
      });
      const text = await response.text();
      return response.ok ? text : undefined;
    } catch {
      return undefined;
    }
  }
}

const servers = new Map<string, LlamaServer>();

/** One server for each model, whichever roles use it. One that has stopped is started again. */
export function serverFor(command: string[], env: Env): LlamaServer {
  const key = command.join('\0');
  const known = servers.get(key);
  if (known && !known.stopped) return known;
  const server = new LlamaServer(command, env);
  servers.set(key, server);
  return server;
}
