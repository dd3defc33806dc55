/** `start` of a conversation; a `prompt`, before the agent sees it; a `reply` of the agent's; its wish to `stop`. */
export type Moment = 'start' | 'prompt' | 'reply' | 'stop';

/** What the hook has to say. With a `reason`, the agent may not stop. */
export interface HookOutcome {
  reason?: string;
  forUser?: string;
}

/** How one coding agent runs hooks. */
export interface HookAgent {
  title: string;
  /** Holds its settings, in a project and in the home folder. */
  folder: string;
  /** A variable that moves the user's own `folder`. */
  folderVariable?: string;
  /** The files in `folder` that it reads hooks from. The first is the one to install in. */
  files: readonly [string, ...string[]];
  /** What such a file must hold beside the hooks. */
  header?: Record<string, unknown>;
  events: Partial<Record<Moment, string>>;
  /** The item to add to an event's list. */
  entry(command: string, timeout: number): object;
  timeoutUnitMs: number;
  defaultTimeoutMs: number;
  /** Only keys that the agent knows: Codex drops an answer that has any other. */
  answer(outcome: HookOutcome, moment: Moment | undefined): object;
  /** What the user has to do before the agent runs the hook. */
  trust: string;
}

const LIKE_CLAUDE = {
  events: { start: 'SessionStart', prompt: 'UserPromptSubmit', stop: 'Stop' },
  entry: (command, timeout) => ({ hooks: [{ type: 'command', command, timeout }] }),
  timeoutUnitMs: 1000,
  defaultTimeoutMs: 600_000,
  answer: ({ reason, forUser }) => (reason ? { decision: 'block', reason } : { systemMessage: forUser }),
} satisfies Partial<HookAgent>;

const AGENTS = {
  claude: {
    ...LIKE_CLAUDE,
    title: 'Claude Code',
    folder: '.claude',
    folderVariable: 'CLAUDE_CONFIG_DIR',
    files: ['settings.json', 'settings.local.json'],
    trust: 'Claude Code runs hooks once you have accepted its trust dialog for the folder. /hooks lists them.',
  },
  codex: {
    ...LIKE_CLAUDE,
    title: 'Codex',
    folder: '.codex',
    folderVariable: 'CODEX_HOME',
    files: ['hooks.json'],
    trust:
      'Codex skips a hook in silence until you trust it. Start codex, trust the project, and approve each of ' +
      "Signoff's hooks in /hooks.",
  },
  gemini: {
    ...LIKE_CLAUDE,
    title: 'Gemini CLI',
    folder: '.gemini',
    files: ['settings.json'],
    events: { start: 'SessionStart', prompt: 'BeforeAgent', stop: 'AfterAgent' },
    timeoutUnitMs: 1,
    defaultTimeoutMs: 60_000,
    trust: 'Restart Gemini CLI, and trust the folder if it asks. It warns once of a new hook. /hooks lists them.',
  },
  cursor: {
    title: 'Cursor',
    folder: '.cursor',
    files: ['hooks.json'],
    header: { version: 1 },
    // Its stop event does not say what the agent's last words were.
    events: { start: 'sessionStart', prompt: 'beforeSubmitPrompt', reply: 'afterAgentResponse', stop: 'stop' },
    entry: (command, timeout) => ({ command, timeout }),
    timeoutUnitMs: 1000,
    // Cursor does not state its default.
    defaultTimeoutMs: 60_000,
    answer: ({ reason }, moment) => (moment === 'prompt' ? { continue: true } : { followup_message: reason }),
    trust: "Cursor runs hooks in a trusted workspace. Signoff's messages for you are in its Hooks output channel.",
  },
} satisfies Record<string, HookAgent>;

export type HookAgentName = keyof typeof AGENTS;

export const HOOK_AGENTS: Record<HookAgentName, HookAgent> = AGENTS;

export function isHookAgent(name: string | undefined): name is HookAgentName {
  return name !== undefined && Object.hasOwn(HOOK_AGENTS, name);
}
