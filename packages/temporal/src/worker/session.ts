import { isDeepStrictEqual } from 'node:util';
import { type Action, type Entry, type Run, decide, endOf, endWithError, perform } from '@signoff/supervisor';
import { HandOver, type StartedRun } from '@signoff/runs';
import type { SessionInfo, Step } from '../workflow/protocol.js';
import { withoutText } from '../workflow/rules.js';
import { SlimJournal } from './slim-journal.js';

/** A job that is open on this worker. It takes the steps that its workflow asks for, one at a time. */
export class WorkerSession {
  /** Resolves when the run has ended, and rejects when it is handed over. */
  readonly over: Promise<void>;
  readonly #run: Run;
  readonly #slim: SlimJournal;
  #queue: Promise<unknown> = Promise.resolve();
  #settle = (): void => {};

  constructor({ run, policy }: StartedRun) {
    this.#run = run;
    this.#slim = new SlimJournal(run.team.rules, policy);
    this.over = new Promise((resolve, reject) => {
      this.#settle = () => (endOf(run.journal) ? resolve() : reject(run.signal.reason));
    });
    this.over.catch(() => {}); // It may be awaited only later.
    const stop = (): void => void this.#withLock(() => this.#end(run.signal.reason));
    if (run.signal.aborted) stop();
    else run.signal.addEventListener('abort', stop, { once: true });
  }

  info(): Pick<SessionInfo, 'rules' | 'journal'> {
    return { rules: this.#slim.rules, journal: this.#slim.of(this.#run.journal) };
  }

  /** Asked again for a step that it has taken, it answers with the same entries and does nothing. */
  step({ from, action }: Step): Promise<Entry[] | null> {
    const run = this.#run;
    return this.#withLock(async () => {
      if (!run.signal.aborted && !endOf(run.journal) && this.#slim.of(run.journal).length <= from) {
        await this.#perform(action).catch((error: unknown) => this.#end(error));
        if (endOf(run.journal)) this.#settle();
      }
      return run.signal.aborted ? null : this.#slim.of(run.journal).slice(from);
    });
  }

  /** Only what the full journal calls for is done, so whoever can reach Temporal still cannot have a run signed off. */
  async #perform(asked: Action): Promise<void> {
    const due = decide(this.#run.team.rules, this.#run.journal);
    if (!isDeepStrictEqual(withoutText(due), asked))
      throw new Error('The workflow asked for a step that is not due. Run the same version of Signoff on all workers.');
    await perform(this.#run, due);
  }

  async #end(error: unknown): Promise<void> {
    const run = this.#run;
    if (run.signal.reason instanceof HandOver) await run.stored().catch(() => {});
    else if (!endOf(run.journal)) await endWithError(run, error).catch(() => {});
    this.#settle();
  }

  #withLock<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}
