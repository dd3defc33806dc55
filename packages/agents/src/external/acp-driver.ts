import { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as acp from '@agentclientprotocol/sdk';
import { type TurnOutcome, type Usage, messageOf, oneLine, untilAborted } from '@signoff/core';
import * as z from 'zod';
import { AcpUpdates } from './acp-updates.js';
import { AgentProcess } from './agent-process.js';
import type { Driver, ExternalTurn, Prompt } from './external-turn.js';
import type { AgentProgram } from './programs.js';

const PROTOCOL_VERSION = 1;
const AUTH_REQUIRED = -32_000;
/** How long an agent has to wind down after a cancel, or to exit after its output has closed. */
const WIND_DOWN_MS = 500;

const ENDINGS: Record<string, TurnOutcome['ending']> = {
  max_tokens: 'cut_off',
  max_turn_requests: 'step_limit',
  refusal: 'refused',
  cancelled: 'cut_off',
};

interface Session {
  active: acp.ActiveSession;
  peer: acp.ClientContext;
  takesImages: boolean;
  /** The agent's running total, as far as it has been passed on. */
  costUsd: number;
}

const count = z.number().nonnegative().catch(0);
/** Agents add this to their answer, though the stable protocol does not have it. */
const usageSchema = z.object({
  usage: z.object({
    inputTokens: count,
    outputTokens: count,
    cachedReadTokens: count,
    cachedWriteTokens: count,
    thoughtTokens: count,
  }),
});

/** Cache reads and writes are counted apart from the other input. */
function tokensOf(response: acp.PromptResponse | undefined): Omit<Usage, 'costUsd'> {
  const usage = usageSchema.safeParse(response).data?.usage;
  if (!usage) return { inputTokens: 0, outputTokens: 0 };
  return {
    inputTokens: usage.inputTokens + usage.cachedReadTokens + usage.cachedWriteTokens,
    outputTokens: usage.outputTokens,
    cachedTokens: usage.cachedReadTokens,
    reasoningTokens: usage.thoughtTokens,
  };
}

/** Drives an agent over the Agent Client Protocol: one session for the run, and a prompt for each turn. */
export class AcpDriver implements Driver {
  readonly #program: AgentProgram;
  readonly #cwd: string;
  #process: AgentProcess | undefined;
  #connection: acp.ClientConnection | undefined;
  #session: Session | undefined;
  #current: { turn: ExternalTurn; updates: AcpUpdates } | undefined;

  constructor(program: AgentProgram, cwd: string) {
    this.#program = program;
    this.#cwd = cwd;
  }

  get remembers(): boolean {
    return this.#session !== undefined && this.#process?.isRunning === true;
  }

  async prompt(prompt: Prompt, turn: ExternalTurn): Promise<TurnOutcome> {
    const updates = new AcpUpdates(turn);
    this.#current = { turn, updates };
    try {
      if (!this.remembers) await this.#open(turn.signal);
      const { stopReason } = await this.#exchange(this.#session!, prompt, turn, updates);
      return { ending: ENDINGS[stopReason] ?? 'done', summary: updates.summary };
    } catch (error) {
      const failure: unknown = turn.signal.aborted ? turn.signal.reason : await this.#explain(error);
      await this.close();
      throw failure;
    } finally {
      updates.end();
      this.#current = undefined;
    }
  }

  async close(): Promise<void> {
    this.#session = undefined;
    this.#connection?.close();
    await this.#process?.stop();
  }

  async #open(signal: AbortSignal): Promise<void> {
    await this.close();
    const { client, ndJsonStream } = await import('@agentclientprotocol/sdk');
    signal.throwIfAborted();
    this.#process = await AgentProcess.start(this.#program, this.#cwd);
    const { stdin, stdout } = this.#process;
    const stream = ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout) as ReadableStream<Uint8Array>);
    this.#connection = client({ name: 'signoff' })
      .onRequest('session/request_permission', async ({ params }) => ({ outcome: await this.#permission(params) }))
      .connect(stream);
    this.#session = await untilAborted(this.#handshake(this.#connection.agent), signal);
  }

  /** No capability is offered: the agent reads, writes and runs commands by its own means. */
  async #handshake(peer: acp.ClientContext): Promise<Session> {
    const offer = { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} };
    const { protocolVersion, agentCapabilities, authMethods } = await peer.request<acp.InitializeResponse>(
      'initialize',
      offer,
    );
    if (protocolVersion !== PROTOCOL_VERSION) {
      throw new Error(`it speaks version ${protocolVersion} of the protocol, and Signoff version ${PROTOCOL_VERSION}`);
    }
    const methodId = authMethods?.find(({ id }) => id === this.#program.authMethod)?.id;
    if (methodId) await peer.request('authenticate', { methodId });
    const active = await peer.buildSession(this.#cwd).start();
    return { active, peer, takesImages: agentCapabilities?.promptCapabilities?.image === true, costUsd: 0 };
  }

  async #exchange(
    session: Session,
    { text, images }: Prompt,
    turn: ExternalTurn,
    updates: AcpUpdates,
  ): Promise<acp.PromptResponse> {
    const { active, peer, takesImages } = session;
    if (images.length > 0 && !takesImages) turn.warn('takes only text, so the images are left out.');
    const pictures = images.map(({ mediaType, data }) => ({ type: 'image' as const, mimeType: mediaType, data }));
    const answered = active.prompt([{ type: 'text', text }, ...(takesImages ? pictures : [])]).catch(() => {});
    let response: acp.PromptResponse | undefined;
    let hasCost = false;
    try {
      while (!response) {
        turn.heard();
        const message = await untilAborted(active.nextUpdate(), turn.signal);
        if (message.kind === 'stop') response = message.response;
        else if (message.update.sessionUpdate !== 'usage_update') updates.add(message.update);
        else if (this.#spend(session, message.update, turn)) hasCost = true;
      }
      return response;
    } finally {
      turn.spend({ ...tokensOf(response), costUsd: hasCost ? 0 : null });
      if (!response && turn.signal.aborted) {
        peer.notify('session/cancel', { sessionId: active.sessionId }).catch(() => {});
        await Promise.race([answered, sleep(WIND_DOWN_MS)]);
      }
    }
  }

  /** Passes a cost on as it comes, so that a budget binds in mid-turn. False if the update has none in dollars. */
  #spend(session: Session, { cost }: acp.UsageUpdate, turn: ExternalTurn): boolean {
    // opencode gives zero for a model whose price it does not know.
    if (cost?.currency !== 'USD' || cost.amount === 0) return false;
    const added = cost.amount - session.costUsd;
    if (added > 0) {
      session.costUsd = cost.amount;
      turn.spend({ inputTokens: 0, outputTokens: 0, costUsd: added });
      turn.checkBudget();
    }
    return true;
  }

  /** Never "always": that would outlast the run, in the agent's own settings. */
  async #permission({ toolCall, options }: acp.RequestPermissionRequest): Promise<acp.RequestPermissionOutcome> {
    if (!this.#current) return { outcome: 'cancelled' };
    const { turn, updates } = this.#current;
    const isAllowed = await untilAborted(turn.mayDo(updates.describe(toolCall)), turn.signal).catch(() => false);
    const option = options.find(({ kind }) => kind === (isAllowed ? 'allow_once' : 'reject_once'));
    if (isAllowed && !option) turn.warn('offers no way to allow a call only once, so it is refused.');
    return option && !turn.signal.aborted
      ? { outcome: 'selected', optionId: option.optionId }
      : { outcome: 'cancelled' };
  }

  async #explain(error: unknown): Promise<unknown> {
    const { name, login } = this.#program;
    const running = this.#process;
    if (!running) return error;
    const { RequestError } = await import('@agentclientprotocol/sdk');
    if (error instanceof RequestError && error.code === AUTH_REQUIRED) {
      return new Error(
        `The agent ${name} needs a login (${oneLine(error.message, 200)}). ${login}, then resume the run.`,
      );
    }
    // A crash shows first as a closed pipe.
    if (this.#connection?.signal.aborted) await Promise.race([running.ended, sleep(WIND_DOWN_MS)]);
    if (!running.isRunning) return running.failure();
    const data = error instanceof RequestError && error.data ? ` ${JSON.stringify(error.data)}` : '';
    const reason = oneLine(messageOf(error) + data, 600);
    return new Error(
      `The agent ${name} failed (${reason}). Check that it works by itself and is logged in, then resume the run.`,
    );
  }
}
