import { createHash } from 'node:crypto';
import { wasSavedDuringRun } from './snapshots/outside-edits.js';
import type { Tracker } from './snapshots/tracker.js';

/** A file's text, the bytes of one that has none, or undefined for one that is missing. */
type Content = string | Buffer | undefined;

interface Seen {
  /** The last version that the agent knew in full, or had no reason to doubt. */
  version?: string;
  /** How far it has got in reading a newer one. */
  reading?: { version: string; lines: number };
}

/** Lines that an agent has read, or a line that its search has matched. */
export interface Look {
  how: 'read' | 'match';
  file: string;
  lines: { first: number; last: number };
}

const MAX_LOOKS = 1000;
const MISSING = 'missing';

function versionOf(content: Content): string {
  return content === undefined ? MISSING : createHash('sha1').update(content).digest('hex');
}

/** What each agent last saw of each file, so that none replaces a file on the strength of an older version. */
export class SeenFiles {
  readonly #tracker: Tracker;
  readonly #byFile = new Map<string, Map<string, Seen>>();
  readonly #looks = new Map<string, Look[]>();

  constructor(tracker: Tracker) {
    this.#tracker = tracker;
  }

  /** Whether the file, which now holds `content`, has changes that `agent` has not seen. */
  async isStale(agent: string, file: string, content: Content): Promise<boolean> {
    const tracker = this.#tracker;
    const { version } = this.#of(agent, file);
    if (version === versionOf(content)) return false;
    if (version !== undefined && content !== undefined) return true;
    // An agent may write a file that it never read, or that its own command removed, unless the user has been at it.
    await tracker.withLock(() => tracker.catchUp([file]));
    return wasSavedDuringRun(tracker, file);
  }

  /** The agent knows the whole file. */
  saw(agent: string, file: string, content: Content): void {
    this.#of(agent, file).version = versionOf(content);
  }

  /** The whole file is in the agent's briefing. One that the user has saved since the start still takes a read. */
  briefed(agent: string, file: string, text: string): void {
    if (!wasSavedDuringRun(this.#tracker, file)) this.saw(agent, file, text);
  }

  /** The agent was shown these lines. A file that has changed counts as seen once all of it has been read again. */
  async read(
    agent: string,
    file: string,
    text: string,
    lines: { first: number; last: number; total: number },
  ): Promise<void> {
    this.looked(agent, [{ how: 'read', file, lines }]);
    const seen = this.#of(agent, file);
    const version = versionOf(text);
    const before = seen.reading?.version === version ? seen.reading.lines : 0;
    seen.reading = { version, lines: lines.first <= before + 1 ? Math.max(before, lines.last) : before };
    if (seen.reading.lines >= lines.total || !(await this.isStale(agent, file, text))) seen.version = version;
  }

  looked(agent: string, looks: readonly Look[]): void {
    this.#looks.set(agent, [...looks, ...this.looksOf(agent)].slice(0, MAX_LOOKS));
  }

  /** The latest first. */
  looksOf(agent: string): readonly Look[] {
    return this.#looks.get(agent) ?? [];
  }

  forget(files: readonly string[]): void {
    for (const file of files) this.#byFile.delete(file);
  }

  #of(agent: string, file: string): Seen {
    const byAgent = this.#byFile.get(file) ?? new Map<string, Seen>();
    this.#byFile.set(file, byAgent);
    const seen = byAgent.get(agent) ?? {};
    byAgent.set(agent, seen);
    return seen;
  }
}
