import type { AgentEvent } from '../events.js';
import type { Image, Message, Model } from '../models/model.js';
import type { Tool } from '../tools/tool.js';
import type { TurnOutcome } from '../work/outcome.js';
import type { Ask } from '../work/person.js';
import type { Revision, Subject } from '../work/subject.js';
import type { TryTest } from '../work/test-trial.js';

/** Plain JSON that a member keeps in the run's journal, so that it outlives a pause and a restart. */
export interface MemberLog {
  /** What earlier turns and attempts have saved, in order. */
  readonly all: readonly unknown[];
  /** The part of it from this turn, which was paused or broken off. */
  readonly thisTurn: readonly unknown[];
  /** Resolves once the value is stored. It is stored as it is, so keep secrets out. */
  save(value: unknown): Promise<void>;
}

export interface Closable {
  close(): Promise<void>;
}

/** What a team lends to a member for one turn. */
export interface TurnContext {
  agent: string;
  signal: AbortSignal;
  emit: (event: AgentEvent) => void;
  /** Throws a BudgetError when no more may be spent. */
  checkBudget: () => void;
  redact: (text: string) => string;
  /**
   * Wraps each call that may change the subject, so that its changes can be told from anyone else's. `knownTo` is a
   * subject that keeps track of this write by itself.
   */
  writing?: <T>(write: () => Promise<T>, knownTo?: Subject) => Promise<T>;
  /** The team's subject as it was when the run began. */
  startRevision?: Revision;
  /** Set while the run has no change at all. Says whether this turn has made one. */
  hasChanged?: () => Promise<boolean>;
  /** For an author: what the user has said since the last call to this. Whoever takes it has to act on it. */
  takeGuidance?: () => string[];
  ask?: Ask;
  /** The task's text and images, and for an author the conversation that led up to it. */
  task?: string;
  images?: readonly Image[];
  conversation?: readonly Message[];
  /** The caller's own value, from `run(task, { context })`. */
  context?: unknown;
  /** The team's tools for this member, such as `hand_off`, and the one that must end its turn. */
  tools?: readonly Tool[];
  endsWith?: string;
  log?: MemberLog;
  /** @internal For a member that `triesTests`. */
  tryTest?: TryTest;
  /** @internal The part of an author's briefing that has come about since its last turn. */
  news?: readonly string[];
  /** @internal Gives the member the same value in each turn, such as a process, and closes it when the run ends. */
  keep?: <Kept extends Closable>(create: () => Kept) => Kept;
  /** Set when a paused turn goes on: the user's answers by pending id, and what they have said since its first pause. */
  answers?: { approved: ReadonlyMap<string, boolean>; guidance: readonly string[] };
}

/** Anything that can take a turn: an agent, plain code, or a whole team. */
export interface Member<Context = unknown> {
  /** Tells the supervisor what this member is for. */
  readonly description: string;
  readonly role: 'author' | 'reviewer';
  /** Members of the same role that go before this one, and whose words it is shown. */
  readonly after?: readonly string[];
  /** The members that it may hand the work to. */
  readonly handoffs?: readonly string[];
  /** Every model that a turn may call, so that their keys are hidden and their prices checked. */
  readonly models?: readonly Model[];
  /** True when it spends money that no usage event shows. A team with a budget in dollars then refuses to start. */
  readonly costIsUnknown?: boolean;
  /** True for an author that changes no subject, and so can work beside any other. */
  readonly readOnly?: boolean;
  /** The subjects that it is known to write. Unless it is `readOnly`, it may write the team's too. */
  readonly subjects?: readonly Subject[];
  /** True when it wraps every write in `context.writing`. Otherwise all that changes in its turn counts as its own. */
  readonly reportsWrites?: boolean;
  /** @internal True for a reviewer that runs tests of its own. It judges the work, and is not told what authors claim. */
  readonly triesTests?: boolean;
  /** Never set. It lets the compiler match the run's `context` to this member. */
  readonly contextType?: (context: Context) => void;
  takeTurn(briefing: readonly string[], context: TurnContext): Promise<TurnOutcome>;
}
