import type { Notice } from '../events.js';
import type { Image, ToolSpec } from '../models/model.js';
import type { Finding } from '../work/finding.js';
import type { TurnOutcome } from '../work/outcome.js';
import type { Ask } from '../work/person.js';
import type { Revision, Subject } from '../work/subject.js';

/** `read` calls of one reply run concurrently, and are the only kind that a reviewer may have. */
export type Effect = 'read' | 'write' | 'exec';

export interface ToolContext {
  agent: string;
  signal: AbortSignal;
  emit: (notice: Notice) => void;
  /** Present when a person can be asked. */
  ask?: Ask;
  /** The caller's own value, from `run(task, { context })`. No model sees it. */
  context?: unknown;
  /** @internal The team's subject as it was when the run began. */
  startRevision?: Revision;
  /** Adds a finding to the turn's reports, which end up in the result. */
  report: (finding: Finding) => void;
  /** Adds an image to this call's result. A model that takes no images is told so instead. */
  attach?: (image: Image) => void;
  /** Ends the turn once this call returns. */
  endTurn: (outcome: TurnOutcome) => void;
}

export interface Tool<Context = unknown> {
  readonly name: string;
  readonly effect: Effect;
  /** What it writes, if that is a subject such as a workspace. */
  readonly subject?: Subject;
  /** @internal Its subject keeps track of what it writes, and so can tell that from a save of the user's meanwhile. */
  readonly tracked?: boolean;
  /** Never set. It lets the compiler match the run's `context` to this tool. */
  readonly contextType?: (context: Context) => void;
  /** Whether a person has to approve this call first. It takes the same arguments as `call`. */
  needsApproval?(input: unknown, context: ToolContext): Promise<boolean>;
  spec(): Promise<ToolSpec>;
  /** Takes the model's parsed but unchecked arguments. The message of whatever it throws goes to the model. */
  call(input: unknown, context: ToolContext): Promise<string>;
}
