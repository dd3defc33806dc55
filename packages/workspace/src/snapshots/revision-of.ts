import fs from 'node:fs';
import path from 'node:path';
import { type Revision, SetupError } from '@signoff/core';
import { lstat } from '@signoff/core/system';
import { isCache } from '@signoff/ecosystems';
import { stepsUp } from '../files/paths.js';
import { withScratch } from '../files/scratch.js';
import { git, joinLines, joinRecords, splitRecords, tryGit } from '../git/git.js';
import { IgnoreRules, type Repository, findRepository, readIndex } from '../git/repository.js';
import { type Delta, type FileEntry, MODE, idOf, modeOf, modeOnDisk } from './file-entry.js';
import type { Tracker } from './tracker.js';

export async function revisionOf(tracker: Tracker, ref: string): Promise<Revision> {
  const { root, repository, store } = tracker;
  if (!repository) throw new SetupError(`${root} is not in a git repository, so there is no "${ref}" to compare with.`);
  const tree = await treeOf(repository, ref);
  if (!tree)
    throw new SetupError(`"${ref}" is no commit, branch or tag in ${root}. Check the name, or fetch it first.`);
  const now = await tracker.snapshot();
  const current = new Map(store.filesAt(now).map((file) => [file, store.entryAt(now, file)!]));
  const files = await checkedOut(tracker, repository, tree, current);

  const delta: Delta = new Map();
  for (const file of new Set([...store.filesAt(store.state.first!), ...files.keys()])) {
    if (files.get(file) !== store.original(file)) delta.set(file, files.get(file) ?? null);
  }
  await store.blobs.fetch([...delta.keys()].flatMap((file) => store.original(file) ?? []).map(idOf));
  return store.record(delta);
}

async function treeOf({ folder }: Repository, ref: string): Promise<string | undefined> {
  if (ref.includes('\0')) return undefined;
  const query = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{tree}`];
  const { exitCode, stdout } = await tryGit(query, { cwd: folder });
  return exitCode === 0 ? stdout.toString().trim() : undefined;
}

/** The files that the repository's folder would hold at `tree`, given those that it holds now. */
async function checkedOut(
  tracker: Tracker,
  repository: Repository,
  tree: string,
  current: Map<string, FileEntry>,
): Promise<Map<string, FileEntry>> {
  const options = { cwd: repository.folder };
  const [listing, index, fileMode] = await Promise.all([
    git(['ls-tree', '-r', '-z', tree], options),
    readIndex(repository.folder),
    tryGit(['config', '--bool', 'core.fileMode'], options),
  ]);
  const modesCount = fileMode.stdout.toString().trim() !== 'false';
  const files = new Map<string, FileEntry>();
  const differing = new Map<string, FileEntry>();
  const rest = new Map(current);
  const ruleFiles: string[] = [];

  for (const line of splitRecords(listing)) {
    const [mode, , id] = line.slice(0, line.indexOf('\t')).split(' ');
    const file = line.slice(line.indexOf('\t') + 1);
    const here = current.get(file);
    const entry = `${here && !modesCount ? modeOf(here) : mode} ${id}`;
    rest.delete(file);
    if (path.posix.basename(file) === '.gitignore') ruleFiles.push(file);
    if (mode === MODE.submodule) {
      for (const [name, inner] of await submodule(tracker, repository, file, id!, rest)) files.set(name, inner);
    } else if (here === entry) files.set(file, entry);
    else if (!isCache(file) && (here || index.get(file)?.flag.toUpperCase() !== 'S')) differing.set(file, entry);
  }

  const untracked = [...rest.keys()].filter((file) => !index.has(file));
  if (differing.size + untracked.length === 0) return files;
  return withScratch('ref', async (scratch) => {
    const top = path.join(scratch, 'tree');
    const copy = path.join(top, path.relative(repository.top, repository.folder));
    const env = { GIT_INDEX_FILE: path.join(scratch, 'index') };
    fs.mkdirSync(copy, { recursive: true });
    await git(['read-tree', '--no-sparse-checkout', '--no-recurse-submodules', tree], { ...options, env });
    for (const file of await onlyConverted(repository, differing, current, env)) {
      files.set(file, current.get(file)!);
      differing.delete(file);
    }
    const outerRules = stepsUp(repository.folder, repository.top).map((folder) => `${folder}.gitignore`);
    const input = joinRecords([...new Set([...differing.keys(), ...ruleFiles, ...outerRules])]);
    // In a work tree of its own, where the change's attributes do not apply.
    const { stderr } = await tryGit(['checkout-index', '-q', '-z', '--stdin'], {
      cwd: copy,
      env: { ...env, GIT_DIR: repository.gitDir, GIT_WORK_TREE: top },
      input,
    });
    for (const [file, entry] of differing) {
      const stats = lstat(path.join(copy, file));
      if (!stats) throw new SetupError(`git could not check out ${file} for comparison. ${stderr}`);
      const id = await tracker.store.blobs.addFile(path.join(copy, file), stats);
      files.set(file, `${stats.isFile() && modeOf(entry) !== MODE.link ? modeOf(entry) : modeOnDisk(stats)} ${id}`);
    }
    // A checkout leaves ignored files alone. The ref's own rules decide, or a change could hide a file by ignoring it.
    const ignored = await new IgnoreRules(copy, repository.gitDir, top).among(untracked);
    for (const file of ignored) files.set(file, current.get(file)!);
    return files;
  });
}

/** The files whose bytes differ from their blobs only through line endings or a filter. `refIndex` names the ref's index. */
async function onlyConverted(
  { folder }: Repository,
  differing: Map<string, FileEntry>,
  current: Map<string, FileEntry>,
  refIndex: NodeJS.ProcessEnv,
): Promise<string[]> {
  const plain = [...differing].filter(([file, entry]) => {
    return modeOf(entry) !== MODE.link && modeOf(current.get(file) ?? '') === modeOf(entry) && !/[\r\n]/.test(file);
  });
  if (plain.length === 0) return [];
  const names = plain.map(([file]) => file);
  const [now, atRef] = await Promise.all([conversionsOf(folder, names), conversionsOf(folder, names, refIndex)]);
  // A conversion that the change sets would hide its edits, and `ident` drops whatever stands in "$Id: ... $".
  const candidates = plain.filter(
    ([file]) => now.get(file) === atRef.get(file) && !now.get(file)?.includes('ident=set'),
  );
  if (candidates.length === 0) return [];
  const input = joinLines(candidates.map(([file]) => path.join(folder, file)));
  const ids = (await tryGit(['hash-object', '--stdin-paths'], { cwd: folder, input })).stdout.toString().split('\n');
  return candidates.filter(([, entry], at) => ids[at] === idOf(entry)).map(([file]) => file);
}

/** Each file's attributes that convert its bytes, as one text: those in `index` if it is given, or else those on disk. */
async function conversionsOf(folder: string, files: string[], index?: NodeJS.ProcessEnv): Promise<Map<string, string>> {
  const attributes = ['text', 'eol', 'crlf', 'ident', 'filter', 'working-tree-encoding'];
  const query = ['check-attr', '-z', '--stdin', ...(index ? ['--cached'] : []), ...attributes];
  const records = splitRecords(await git(query, { cwd: folder, env: index, input: joinRecords(files) }));
  const conversions = new Map<string, string>();
  for (let at = 0; at < records.length; at += 3) {
    const [file = '', name, value] = records.slice(at, at + 3);
    conversions.set(file, `${conversions.get(file) ?? ''} ${name}=${value}`);
  }
  return conversions;
}

/** Takes the submodule's files out of `rest`. They stay as they are if the commit has not been fetched. */
async function submodule(
  tracker: Tracker,
  parent: Repository,
  folder: string,
  commit: string,
  rest: Map<string, FileEntry>,
): Promise<[string, FileEntry][]> {
  const inside = [...rest].filter(([file]) => file.startsWith(`${folder}/`));
  for (const [file] of inside) rest.delete(file);
  const full = path.join(parent.folder, folder);
  const repository = lstat(path.join(full, '.git')) && (await findRepository(full));
  const tree = repository && (await treeOf(repository, commit));
  if (!repository || !tree) return inside;
  const current = new Map(inside.map(([file, entry]) => [file.slice(folder.length + 1), entry]));
  return [...(await checkedOut(tracker, repository, tree, current))].map(([file, entry]) => [
    `${folder}/${file}`,
    entry,
  ]);
}
