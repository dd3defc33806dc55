import fs from 'node:fs';
import path from 'node:path';
import { type FileChange, type Revision, SetupError, messageOf } from '@signoff/core';
import { errorCode, lstat, writeAtomically } from '@signoff/core/system';
import type { z } from 'zod';
import { Blobs } from './blobs.js';
import { type Delta, type FileEntry, type FileState, stampOf } from './file-entry.js';
import { RevisionNamer } from './revision-names.js';
import { type State, baseSchema, deltaSchema, stateSchema } from './state.js';

const REVISION = /^[0-9a-f]{40}$/;

/**
 * The snapshots of one run: the first in full, and each revision as its difference from that. Every file is written
 * by a rename and there are no locks, so a process can be killed at any point.
 */
export class SnapshotStore {
  readonly folder: string;
  /** An empty repository, for git commands that need one. */
  readonly gitDir: string;
  readonly blobs: Blobs;
  state: State = stateSchema.parse({});
  #base: Map<string, FileEntry> | undefined;
  #namer: RevisionNamer | undefined;
  #saved = '';
  #stamp = '';
  readonly #deltas = new Map<Revision, Delta>();

  constructor(folder: string, userObjects: string | undefined) {
    this.folder = folder;
    this.gitDir = path.join(folder, 'git');
    for (const part of ['blobs', 'revisions', 'git/refs', 'git/objects/pack']) {
      fs.mkdirSync(path.join(folder, part), { recursive: true, mode: 0o700 });
    }
    fs.chmodSync(folder, 0o700);
    const head = path.join(this.gitDir, 'HEAD');
    if (!fs.existsSync(head)) writeAtomically(head, 'ref: refs/heads/main\n');
    this.blobs = new Blobs(folder, userObjects);
    this.refresh();
  }

  /** Takes up what another process has saved since this one last looked. */
  refresh(): void {
    const stamp = this.#stampOnDisk();
    if (stamp === this.#stamp) return;
    const { first } = this.state;
    this.state = this.#read('state.json', stateSchema) ?? this.state;
    if (first === undefined) this.#base = this.#namer = undefined;
    this.#stamp = stamp;
    this.#saved = '';
  }

  /** The files of the first snapshot, in sorted order. */
  get base(): Map<string, FileEntry> {
    this.#base ??= new Map(this.#read('base.json', baseSchema));
    return this.#base;
  }

  begin(files: Map<string, FileEntry>): void {
    const sorted = [...files.keys()].sort().map((file) => [file, files.get(file)!] as const);
    writeAtomically(path.join(this.folder, 'base.json'), JSON.stringify(sorted));
    this.#base = new Map(sorted);
    this.state.first = this.state.latest = this.record(new Map());
    this.state.history = [{ revision: this.state.first, cause: 'user' }];
    this.save();
  }

  save(): void {
    const text = JSON.stringify(this.state, (_key, value: unknown) => (value instanceof Map ? [...value] : value));
    if (text === this.#saved) return;
    writeAtomically(path.join(this.folder, 'state.json'), text);
    this.#stamp = this.#stampOnDisk();
    this.#saved = text;
  }

  /** A file as it was before the run, which for an ignored one is known only once an agent has changed it. */
  original(file: string): FileEntry | undefined {
    return this.base.get(file) ?? this.state.originals.get(file);
  }

  record(delta: Delta): Revision {
    this.#namer ??= new RevisionNamer(this.base);
    const revision = this.#namer.nameOf(delta);
    if (this.#deltas.has(revision)) return revision;
    writeAtomically(path.join(this.folder, 'revisions', revision), JSON.stringify([...delta]));
    this.#deltas.set(revision, delta);
    return revision;
  }

  /** Records the revision that is `revision` with these files in other states. */
  recordWith(revision: Revision, files: Iterable<[string, FileState]>): Revision {
    const delta = new Map(this.deltaOf(revision));
    for (const [file, entry] of files) {
      if (entry === this.original(file)) delta.delete(file);
      else delta.set(file, entry ?? null);
    }
    return this.record(delta);
  }

  /** The revisions that have been recorded, whether or not they were ever on disk. */
  revisions(): Revision[] {
    return fs.readdirSync(path.join(this.folder, 'revisions')).filter((name) => REVISION.test(name));
  }

  deltaOf(revision: Revision): Delta {
    const stored = (): Delta | undefined =>
      REVISION.test(revision) ? this.#read(`revisions/${revision}`, deltaSchema) : undefined;
    const delta = this.#deltas.get(revision) ?? stored();
    if (!delta) throw new SetupError(`There is no snapshot ${revision} in ${this.folder}. Open the run's own store.`);
    this.#deltas.set(revision, delta);
    return delta;
  }

  entryAt(revision: Revision, file: string): FileEntry | undefined {
    const entry = this.deltaOf(revision).get(file);
    return entry === undefined ? this.original(file) : (entry ?? undefined);
  }

  filesAt(revision: Revision): string[] {
    const delta = this.deltaOf(revision);
    const all = new Set([...this.base.keys(), ...this.state.originals.keys(), ...delta.keys()]);
    return [...all].filter((file) => delta.get(file) !== null).sort();
  }

  /** `paths` may name files or folders. */
  changes(from: Revision, to: Revision, paths?: readonly string[]): FileChange[] {
    const wanted = paths && new Set(paths.map((file) => path.posix.normalize(file).replace(/\/$/, '')));
    const isWanted = (file: string): boolean =>
      !wanted || wanted.has(file) || (file !== '.' && isWanted(path.posix.dirname(file)));
    const candidates = new Set([...this.deltaOf(from).keys(), ...this.deltaOf(to).keys()]);
    return [...candidates].sort().flatMap((file): FileChange[] => {
      const [before, after] = [this.entryAt(from, file), this.entryAt(to, file)];
      if (before === after || !isWanted(file)) return [];
      if (before === undefined) return [{ path: file, kind: 'added' }];
      return [{ path: file, kind: after === undefined ? 'deleted' : 'modified' }];
    });
  }

  #stampOnDisk(): string {
    const stats = lstat(path.join(this.folder, 'state.json'));
    return `${stats?.ino} ${stampOf(stats)}`;
  }

  #read<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    try {
      return schema.parse(JSON.parse(fs.readFileSync(path.join(this.folder, name), 'utf8')));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return undefined;
      const cause = messageOf(error).split('\n')[0];
      throw new SetupError(`${name} in the snapshot store ${this.folder} is damaged (${cause}). Start a new run.`);
    }
  }
}
