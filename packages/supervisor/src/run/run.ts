import {
  type AgentEvent,
  BudgetError,
  type Closable,
  type MemberLog,
  NO_USAGE,
  type OutsideEdit,
  type Revision,
  type TurnContext,
  type Usage,
  addUsage,
  clip,
  createLock,
  mapStrings,
  messageOf,
  redactor,
  secretValues,
} from '@signoff/core';
import type { TeamEvent } from '../result/events.js';
import { usageOf } from '../result/result.js';
import {
  type Entry,
  type Journal,
  type NewEntry,
  type RevisionEntry,
  type RunState,
  type Unmet,
  currentRevision,
  endOf,
  entriesOf,
  sinceLastTurnOf,
  startOf,
  stateOf,
  unmetGates,
} from '../rules/index.js';
import { whyOverBudget } from '../team/budget.js';
import type { Team } from '../team/team.js';
import { changedFiles, outsideEditsOf } from './outside-edits.js';

export interface RunOptions<Context = unknown> {
  /** Reaches every request, tool and child process. The run then ends as `cancelled`. */
  signal?: AbortSignal;
  onEvent?: (event: TeamEvent) => void;
  /** Your own value for tools and members, such as the signed-in user. It reaches no model and no journal. */
  context?: Context;
  /** Called between steps, for what the user has said since the last call. An author hears it at its next step. */
  guidance?: () => readonly string[];
  /** Lets an author put one question to the user in a run, when it is stuck. Undefined means no answer. */
  answer?: (question: string, options: { signal: AbortSignal }) => Promise<string | undefined>;
  /** @internal The turn of an outer team that this run is. */
  outer?: TurnContext;
  /** @internal A budget that several runs share. Called before each model call. */
  checkBudget?: () => void;
}

const MAX_NAMED_FILES = 20;
const MAX_STORED_TEXT = 2000;

/** A run in progress: its journal, and the means by which actions add to it. */
export class Run {
  readonly team: Team;
  readonly runId: string;
  readonly journal: Entry[];
  readonly signal: AbortSignal;
  /** The members whose turn has been announced and has not ended. */
  readonly openTurns = new Set<string>();
  /** Authors that work at once write one at a time, or each would see the other's write as a stranger's. */
  readonly withWriteLock = createLock();
  /** What was thrown to end the run, if anything. */
  error: unknown;
  readonly #options: RunOptions;
  readonly #fixedSecrets: string[];
  /** What members keep from turn to turn, by their names. */
  readonly #kept = new Map<string, Closable>();
  #redactor = { known: -1, redact: (text: string): string => text };
  #spent: Usage;
  /** How many of the subject's warnings are from before this run, or have been passed on. */
  #warningsHeard: number;
  #stored: Promise<void> = Promise.resolve();

  constructor(team: Team, runId: string, journal: Entry[], options: RunOptions) {
    this.team = team;
    this.runId = runId;
    this.journal = journal;
    this.#options = options;
    // A signal of its own, so that many runs can share the caller's without piling listeners on it.
    this.signal = AbortSignal.any(options.signal ? [options.signal] : []);
    this.#fixedSecrets = [...secretValues(process.env), ...team.models.flatMap((model) => model.secrets?.() ?? [])];
    this.#warningsHeard = team.subject?.warnings?.length ?? 0;
    this.#spent = journal.length > 0 ? usageOf(journal) : NO_USAGE;
  }

  readonly redact = (text: string): string => {
    const found = this.team.subject?.secrets?.() ?? [];
    if (found.length !== this.#redactor.known) {
      this.#redactor = { known: found.length, redact: redactor([...this.#fixedSecrets, ...found]) };
    }
    return this.#redactor.redact(this.#options.outer?.redact(text) ?? text);
  };

  /** A copy with secrets hidden in every string. For words only: a revision must stay as it is. */
  redacted<Value>(value: Value): Value {
    return mapStrings(value, this.redact);
  }

  get canGoOnAfterPause(): boolean {
    return Boolean(this.team.store ?? this.team.ask ?? this.#options.outer);
  }

  assess(): { state: RunState; unmet: Unmet[] } {
    const state = stateOf(this.team.rules, this.journal);
    return { state, unmet: unmetGates(this.team.rules, state) };
  }

  /** Entries given together are stored together. */
  record(...entries: NewEntry[]): void {
    // Work that ignored a cancellation may still report in after the end.
    if (entries.length === 0 || (endOf(this.journal) && entries[0]?.type !== 'resume')) return;
    const stamped = entries.map((entry) => ({ ...entry, at: Date.now() }));
    this.journal.push(...stamped);
    const { store } = this.team;
    if (store) this.#afterStoring(() => store.append(this.runId, stamped));
    // An inner team's journal lives in the outer one, which has its usage and calls already.
    const outerLog = this.#options.outer?.log;
    if (!outerLog || stamped.every(({ type }) => type === 'usage' || type === 'call')) return;
    const saving = outerLog.save(stamped);
    saving.catch(() => {}); // It is awaited only later.
    this.#afterStoring(() => saving);
  }

  #afterStoring(work: () => Promise<void>): void {
    this.#stored = this.#stored.then(work);
    this.#stored.catch(() => {}); // Reported by `stored`.
  }

  /** Resolves once all that was recorded is in the store. */
  stored(): Promise<void> {
    return this.#stored;
  }

  emit(event: TeamEvent): void {
    try {
      this.#options.onEvent?.(event);
    } catch (error) {
      process.emitWarning(`onEvent threw on a ${event.type} event, and the run goes on: ${messageOf(error)}`);
    }
  }

  /** Takes a snapshot, and records a new revision if it is one. Returns whether it was. */
  async observe(cause: RevisionEntry['cause'], whileStopped = false): Promise<boolean> {
    const revision = await this.team.subject?.snapshot();
    const before = currentRevision(this.journal);
    this.passOnWarnings();
    if (revision === undefined || revision === before) return false;
    const entry = await this.revisionEntry(revision, cause, whileStopped);
    if (cause === 'turn') this.record(entry);
    else {
      const files = (await this.changedFiles(before, revision)).slice(0, MAX_NAMED_FILES);
      this.record({ ...entry, files });
      this.emit({ type: 'changed', cause, files });
    }
    return true;
  }

  /** For the subject's latest snapshot. */
  async revisionEntry(revision: Revision, cause: RevisionEntry['cause'], whileStopped = false): Promise<RevisionEntry> {
    const entry = { type: 'revision', revision, cause, ...(whileStopped && { whileStopped }) } as const;
    const edits = await outsideEditsOf(this.team, [...this.journal, { ...entry, at: Date.now() }]);
    const theirs = new Set(edits.flatMap(({ path, shared }) => (shared ? [] : [path])));
    if (theirs.size === 0) return entry;
    const changed = await this.changedFiles(startOf(this.journal).base, revision);
    return changed.every((file) => theirs.has(file)) ? { ...entry, onlyOutside: true } : entry;
  }

  outsideEdits(): Promise<OutsideEdit[]> {
    return outsideEditsOf(this.team, this.journal);
  }

  /** The files that the user has edited during the run, and no agent has. */
  async usersFiles(): Promise<string[]> {
    return (await this.outsideEdits()).flatMap(({ path, by, shared }) => (by === 'user' && !shared ? [path] : []));
  }

  /** Records and emits what the subject has newly had to say. */
  passOnWarnings(): void {
    const warnings = this.team.subject?.warnings ?? [];
    for (const text of warnings.slice(this.#warningsHeard)) {
      const warning = { type: 'warning', message: this.redact(text) } as const;
      this.record(warning);
      this.emit(warning);
    }
    this.#warningsHeard = warnings.length;
  }

  /** Records what the user has said since the last call, and returns it. */
  readonly takeGuidance = (): string[] => {
    const messages = (this.#options.guidance?.() ?? []).filter((message) => message.trim()).map(this.redact);
    this.record(...messages.map((message): NewEntry => ({ type: 'answer', message })));
    return messages;
  };

  get answer(): RunOptions['answer'] {
    return this.#options.answer;
  }

  changedFiles(from: Revision, to: Revision): Promise<string[]> {
    return changedFiles(this.team.subject, from, to);
  }

  turnContext(agent: string): TurnContext {
    const { signal, redact } = this;
    const { outer, context } = this.#options;
    const { task, images, revision } = startOf(this.journal);
    return {
      agent,
      task,
      images,
      context,
      log: this.#logOf(agent),
      keep: (create) => this.#keep(agent, create),
      signal,
      redact,
      ask: this.team.ask,
      writing: outer?.writing,
      startRevision: revision,
      emit: (event) => this.#onAgentEvent(event),
      checkBudget: () => this.#checkBudget(),
    };
  }

  /** Closes what members have kept. One that gets another turn makes it again. */
  async release(): Promise<void> {
    const kept = [...this.#kept.values()];
    this.#kept.clear();
    await Promise.allSettled(kept.map((value) => value.close()));
  }

  #keep<Kept extends Closable>(agent: string, create: () => Kept): Kept {
    if (!this.#kept.has(agent)) this.#kept.set(agent, create());
    return this.#kept.get(agent) as Kept;
  }

  #logOf(agent: string): MemberLog {
    const valuesIn = (journal: Journal): unknown[] =>
      entriesOf(journal, 'saved').flatMap((entry) => (entry.agent === agent ? [entry.value] : []));
    return {
      all: valuesIn(this.journal),
      thisTurn: valuesIn(sinceLastTurnOf(this.journal, agent)),
      save: (value) => {
        this.record({ type: 'saved', agent, value });
        return this.stored();
      },
    };
  }

  #onAgentEvent(event: AgentEvent): void {
    if (event.type === 'usage') {
      this.#spent = addUsage(this.#spent, event.usage);
      this.record(event);
    } else if (event.type === 'tool_result' && this.team.store) {
      const { agent, tool, ok, arguments: input, result } = event;
      this.record({
        type: 'call',
        agent,
        tool,
        ok,
        arguments: clip(input, MAX_STORED_TEXT),
        result: clip(result, MAX_STORED_TEXT),
      });
    }
    const hasText = event.type === 'text' || event.type === 'warning' || event.type === 'retry';
    this.emit(hasText ? this.redacted(event) : event);
  }

  #checkBudget(): void {
    this.#options.outer?.checkBudget();
    this.#options.checkBudget?.();
    const reason = whyOverBudget(this.team.budget ?? {}, this.#spent);
    if (reason) throw new BudgetError(reason);
  }
}
