/** A tool call that waits for a person's approval. */
export interface PendingCall {
  id: string;
  tool: string;
  input: unknown;
}

export interface Question {
  /** `approval`: a gate or a call waits for the user. `command`: an agent wants to run one with no sandbox. */
  kind: 'approval' | 'command';
  /** Set when it is a plan that waits. `details` is then the plan. */
  plan?: true;
  /** Set when it is another program that asks, about a command, an edit or any other call of its own. */
  external?: true;
  message: string;
  /** The diff or the command in question. */
  details: string;
  /** Set when it is a tool call that waits. */
  call?: PendingCall;
}

export interface Answer {
  approved: boolean;
  /** Guidance for the author. */
  message?: string;
  /** Set on a no that nobody gave, because there was nobody to ask. */
  unattended?: boolean;
}

export type Ask = (question: Question, options: { signal: AbortSignal }) => Answer | Promise<Answer>;
