export interface Question {
  /** `approval`: a gate waits for the user. `command`: an agent wants to run one with no sandbox. */
  kind: 'approval' | 'command';
  message: string;
  /** The diff or the command in question. */
  details: string;
}

export interface Answer {
  approved: boolean;
  /** Guidance for the author. */
  message?: string;
}

export type Ask = (question: Question, options: { signal: AbortSignal }) => Answer | Promise<Answer>;
