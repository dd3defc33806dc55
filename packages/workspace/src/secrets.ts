import path from 'node:path';
import { listFolder } from '@signoff/core/system';
import { stepsUp } from './files/paths.js';
import { isSecret, mayBeSecret, namesOfThingsIn, readSecretFile, secretsIn } from './files/secret-files.js';
import { type GitSecrets, gitSecrets } from './git/secrets.js';
import type { Tracker } from './snapshots/tracker.js';
import type { Layout } from './snapshots/walk.js';

/** The secret files in the workspace and the folders above it, and every value that they have held. */
export class Secrets {
  readonly #tracker: Tracker;
  readonly #values = new Set<string>();
  #files: string[] = [];
  #candidates: string[] = [];
  #layout: Layout | undefined;
  #inGit: Promise<GitSecrets> | undefined;

  constructor(tracker: Tracker) {
    this.#tracker = tracker;
  }

  /** Relative to the workspace. */
  files(): readonly string[] {
    this.#refresh();
    return this.#files;
  }

  values(): readonly string[] {
    this.#refresh();
    return [...this.#values];
  }

  /** Call before a command runs, since only a command can print what git holds. `others` are more folders that it sees. */
  async learnFromGit(others: readonly string[]): Promise<GitSecrets> {
    const { root, layout } = this.#tracker;
    const nested = layout.gitPaths.map((file) => path.join(root, path.dirname(file)));
    this.#inGit ??= gitSecrets(root, this.files(), [...nested, ...others]);
    const found = await this.#inGit;
    for (const value of found.credentials) this.#values.add(value);
    for (const { text } of found.committed) this.#learn(text);
    return found;
  }

  #learn(text: string): void {
    const ordinary = namesOfThingsIn(text).filter((name) => /^[a-z_-]+$/i.test(name));
    for (const value of secretsIn(text)) if (!ordinary.includes(value)) this.#values.add(value);
  }

  #refresh(): void {
    const { root, layout, repository, store } = this.#tracker;
    if (layout !== this.#layout) this.#candidates = layout.files.filter(mayBeSecret);
    this.#layout = layout;
    const above = stepsUp(root, repository?.top ?? root).flatMap((folder) =>
      listFolder(path.join(root, folder)).map(({ name }) => folder + name),
    );
    const read = (file: string): string => readSecretFile(path.join(root, file));
    this.#files = [...this.#candidates, ...above].filter((file) => isSecret(file, () => read(file)));
    // An agent could otherwise have any line of its code redacted from the review, by listing it in a secret file.
    const users = this.#files.filter((file) => !store.state.planted.includes(file));
    for (const file of users) this.#learn(read(file));
  }
}
