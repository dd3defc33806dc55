import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInside, makeParentFolders, removeFolder } from '@signoff/core/system';
import { DEPENDENCY_FOLDER_NAMES } from '@signoff/ecosystems';
import { createLock } from '@signoff/core';
import { globMatcher, readFileIn } from '../files/folder-reader.js';
import { joinRecords, splitRecords } from '../git/git.js';
import { ensureStored, entriesAt, writeEntry } from '../snapshots/contents.js';
import type { CommandOptions, CommandResult, TreeCopy } from '../workspace.js';
import type { CopyRequest } from './copy-tree.js';

type Action = 'apply' | 'write' | 'read' | 'list';

const ACTION_TIMEOUT_MS = 600_000;
const NOT_LISTED = ['.git', ...DEPENDENCY_FOLDER_NAMES];

/** The workspace with the revision's differences laid over it, which costs the same however large the tree is. */
export async function overlay(request: CopyRequest): Promise<TreeCopy> {
  const copy = new Overlay(request);
  await copy.applyRevision();
  return copy;
}

/** Only the kernel can read and write an overlay's layers rightly, so every access goes through the sandbox. */
class Overlay implements TreeCopy {
  readonly root: string;
  readonly #request: CopyRequest;
  readonly #layers: string;
  readonly #exchangeDir: string;
  readonly #script = fs.readFileSync(fileURLToPath(import.meta.resolve('#workspace/scripts/overlay.sh')), 'utf8');
  /** The kernel lets one mount at a time use an upper layer. */
  readonly #withLock = createLock();
  /** Each action costs a sandbox, so writes wait here until something could see them. Null deletes. */
  readonly #unwritten = new Map<string, Buffer | string | null>();

  constructor(request: CopyRequest) {
    this.root = request.tracker.root;
    this.#request = request;
    this.#layers = path.join(request.scratch, 'layers');
    this.#exchangeDir = path.join(request.scratch, 'exchange');
    for (const name of ['upper', 'work']) fs.mkdirSync(path.join(this.#layers, name), { recursive: true });
  }

  async applyRevision(): Promise<void> {
    const { tracker, revision } = this.#request;
    const changes = tracker.store.changes(tracker.store.state.latest!, revision);
    if (changes.length === 0) return;
    const changed = changes.map((change) => change.path);
    const gone = changes.filter(({ kind }) => kind !== 'added').map((change) => change.path);
    const fresh = entriesAt(tracker, revision, changed);
    await ensureStored(tracker, fresh);
    await this.#act('apply', '.', (exchangeDir) => {
      fs.writeFileSync(path.join(exchangeDir, 'gone'), joinRecords(gone));
      fs.writeFileSync(path.join(exchangeDir, 'folders'), joinRecords(gone.map((file) => path.dirname(file))));
      for (const [file, entry] of fresh) writeEntry(tracker, file, entry, path.join(exchangeDir, 'new', file));
    });
  }

  async exec(command: string | readonly string[], options: CommandOptions): Promise<CommandResult> {
    const { executor } = this.#request;
    await this.#flush();
    return this.#withLock(() => executor.run(command, { ...options, purpose: 'check', layers: this.#layers }));
  }

  async readFile(file: string): Promise<Buffer | undefined> {
    await this.#flush();
    return isInside(this.root, path.resolve(this.root, file)) ? this.#act('read', file) : undefined;
  }

  async writeFile(file: string, content: Buffer | string | null): Promise<void> {
    const target = path.resolve(this.root, file);
    if (!isInside(this.root, target)) throw new Error(`${file} is not inside this version of the tree.`);
    this.#unwritten.set(path.relative(this.root, target), content);
  }

  async glob(pattern: string): Promise<string[]> {
    await this.#flush();
    const { matches } = await globMatcher(this.root, pattern);
    const { dependencies } = this.#request.tracker.layout;
    const files = splitRecords((await this.#act('list', '.'))!).map((file) => file.slice('./'.length));
    return files.filter((file) => matches(file) && !dependencies.some((folder) => isInside(folder, file))).sort();
  }

  async #flush(): Promise<void> {
    const writes = [...this.#unwritten];
    this.#unwritten.clear();
    if (writes.length === 0) return;
    await this.#act('write', '.', (exchangeDir) => {
      const pathsWhere = (isGone: boolean): Buffer | string =>
        joinRecords(writes.filter(([, content]) => (content === null) === isGone).map(([file]) => file));
      fs.writeFileSync(path.join(exchangeDir, 'gone'), pathsWhere(true));
      fs.writeFileSync(path.join(exchangeDir, 'written'), pathsWhere(false));
      for (const [file, content] of writes) {
        if (content === null) continue;
        const staged = path.join(exchangeDir, 'new', file);
        makeParentFolders(staged);
        fs.writeFileSync(staged, content);
      }
    });
  }

  /** Runs one action of overlay.sh, and returns the content that it hands back. */
  #act(action: Action, file: string, prepare?: (exchangeDir: string) => void): Promise<Buffer | undefined> {
    const exchangeDir = this.#exchangeDir;
    return this.#withLock(async () => {
      const target = path.resolve(this.root, file);
      removeFolder(exchangeDir);
      fs.mkdirSync(path.join(exchangeDir, 'new'), { recursive: true });
      prepare?.(exchangeDir);
      const command = ['/bin/sh', '-c', this.#script, 'overlay.sh', action, exchangeDir, target, ...NOT_LISTED];
      const { exitCode, output } = await this.#request.executor.run(command, {
        timeoutMs: ACTION_TIMEOUT_MS,
        writable: [exchangeDir],
        purpose: 'check',
        layers: this.#layers,
        showSecrets: true,
      });
      if (exitCode !== 0) throw new Error(`Could not ${action} ${file} in another version of the tree: ${output}`);
      return readFileIn(exchangeDir, 'content');
    });
  }
}
