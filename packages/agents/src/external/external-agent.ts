import { type Member, SetupError, type Subject, type TurnContext, type TurnOutcome, listInline } from '@signoff/core';
import { type LocalWorkspace, type Workspace, type WriteScope, local, withinScope } from '@signoff/workspace';
import { type PresetOptions, instructionsFrom } from '../agent.js';
import { AcpDriver } from './acp-driver.js';
import { CommandDriver } from './command-driver.js';
import { type Driver, ExternalTurn, type Prompt } from './external-turn.js';
import { standardInstructions, withMarkersRead } from './instructions.js';
import { type AgentProgram, agentProgram } from './programs.js';

const DEFAULT_TIMEOUT_SECONDS = 900;
const MAX_TIMEOUT_SECONDS = 86_400;

export interface ExternalAgentOptions extends Pick<PresetOptions, 'description' | 'instructions' | 'after'> {
  /** `claude`, `codex`, `gemini`, `cursor`, `opencode`, `acp:COMMAND` or `cmd:COMMAND`. */
  agent: string;
  /** The program is started in its folder. */
  workspace: Workspace;
  /** What it changes outside these files is taken back after each turn. */
  scope?: WriteScope;
  /** The longest silence from the program. Default: 900. */
  timeoutSeconds?: number;
}

/** What lasts from one turn to the next. */
interface Conversation {
  driver: Driver;
  takenBack: string[];
  close(): Promise<void>;
}

/** An author that is another program. It runs with the user's own login and environment, outside the sandbox. */
export class ExternalAgent implements Member {
  readonly role = 'author';
  readonly description: string;
  readonly after?: readonly string[];
  readonly models = [];
  readonly subjects: readonly Subject[];
  readonly costIsUnknown: boolean;
  readonly #program: AgentProgram;
  readonly #workspace: LocalWorkspace;
  readonly #scope: WriteScope | undefined;
  readonly #instructions: string;
  readonly #timeoutSeconds: number;

  constructor(options: ExternalAgentOptions) {
    const { agent, workspace, scope, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
    if (typeof workspace?.root !== 'string') {
      throw new SetupError(
        "An ExternalAgent needs a workspace, such as { agent: 'codex', workspace: await openWorkspace('.') }.",
      );
    }
    if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
      throw new SetupError(`timeoutSeconds must be above 0 and at most ${MAX_TIMEOUT_SECONDS}.`);
    }
    this.#program = agentProgram(agent);
    this.#workspace = local(workspace);
    this.#workspace.expectUnconfinedWork();
    this.#scope = scope;
    this.#instructions = instructionsFrom(options, standardInstructions(this.#workspace.options));
    this.#timeoutSeconds = timeoutSeconds;
    this.description =
      options.description ?? 'Reads and edits the code and runs commands. Fixes failed checks and findings.';
    this.after = options.after;
    this.subjects = [workspace];
    this.costIsUnknown = !this.#program.reportsCost;
  }

  async takeTurn(briefing: readonly string[], context: TurnContext): Promise<TurnOutcome> {
    context.checkBudget();
    const conversation = context.keep?.(() => this.#begin()) ?? this.#begin();
    const work = async (): Promise<TurnOutcome> => {
      const turn = new ExternalTurn(this.#program, context, this.#timeoutSeconds);
      const prompt = this.#promptFor(conversation, briefing, context);
      const answered = this.#workspace.unconfined(() => conversation.driver.prompt(prompt, turn));
      return withMarkersRead(await answered.finally(() => turn.end()));
    };
    try {
      if (!this.#scope) return await work();
      const { result, takenBack } = await withinScope(this.#workspace, this.#scope, work);
      conversation.takenBack = takenBack;
      return result;
    } finally {
      if (!context.keep) await conversation.close();
    }
  }

  #begin(): Conversation {
    const driver = new (this.#program.protocol === 'acp' ? AcpDriver : CommandDriver)(
      this.#program,
      this.#workspace.root,
    );
    return { driver, takenBack: [], close: () => driver.close() };
  }

  #promptFor({ driver, takenBack }: Conversation, briefing: readonly string[], context: TurnContext): Prompt {
    const { news = briefing, conversation = [], images = [], redact } = context;
    const rule = this.#scope ? [`[what you may change] ${this.#scope.rule} Other changes are taken back.`] : [];
    const undone =
      takenBack.length > 0 ? [`[signoff] Your changes to ${listInline(takenBack, 20)} were taken back.`, ...rule] : [];
    if (driver.remembers) return { text: [...undone, ...news].join('\n\n'), images: [] };
    const earlier = conversation.map(({ role, content }) => `[earlier in the conversation: ${role}]\n${content}`);
    const parts = [redact(this.#instructions), ...(undone.length > 0 ? undone : rule), ...earlier, ...briefing];
    return { text: parts.join('\n\n'), images };
  }
}
