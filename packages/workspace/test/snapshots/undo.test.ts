import fs from 'node:fs';
import path from 'node:path';
import { hasUnjournaledChanges, openWorkspace, releaseWorkspace, undoChanges, withinScope } from '@signoff/workspace';
import { expect, test } from 'vitest';
import { type Files, repository } from '../../../../test/support/folder.js';
import { type Folder, manyFiles, open, start } from '../workspace/setup.js';

const LINES = 'one\ntwo\nthree\nfour\nfive\n';
const edit = (old_text: string, new_text: string) => ['edit_file', { path: 'a.txt', old_text, new_text }] as const;
const inFolder = (folder: string | undefined, name: string) => fs.readFileSync(path.join(folder!, name), 'utf8');
const keptIn = (warning: string | undefined) => /kept in (.*)$/.exec(warning ?? '')?.[1];
/** As the command does it, in a process that has not seen the run. */
const undo = async (repo: Folder) => undoChanges((await open(repo)).workspace, []);

/** `files` are left out of the commit. */
function withUntracked(files: Files, committed: Files = {}) {
  const repo = repository(committed);
  for (const [name, content] of Object.entries(files)) repo.put(name, content);
  return open(repo);
}

test('what undo overwrites is kept, with a save that fell inside a command', async () => {
  const { repo, sh } = await start({ 'a.txt': 'old' });
  await sh('echo saved > a.txt; echo new > b.txt');
  const { restored, kept } = await undo(repo);
  expect([restored, repo.read('a.txt'), repo.has('b.txt')]).toEqual([['a.txt', 'b.txt'], 'old', false]);
  expect([inFolder(kept, 'a.txt'), inFolder(kept, 'b.txt')]).toEqual(['saved\n', 'new\n']);
});

test.each(['check', 'command'])('ignored files come back after a %s, whatever their names', async (kind) => {
  const mine = { 'dev.db': 'a', 'tmp/notes.md': 'b', 'logs/1.txt': 'c', 'lab.log': 'd', 'dist/a.js': 'e' };
  const { repo, workspace, sh } = await withUntracked(mine, { '.gitignore': '*.db\ntmp/\nlogs/\n*.log\ndist\n' });
  const damage = () => sh('rm -rf dev.db tmp; for f in logs/1.txt lab.log dist/a.js; do echo $RANDOM > $f; done');
  for (const _ of [1, 2]) await (kind === 'check' ? workspace.checking(damage) : damage());
  await releaseWorkspace(workspace);
  expect(workspace.warnings.join()).toContain('tmp/notes.md');
  expect(hasUnjournaledChanges(path.join(repo.outside, 'store'))).toBe(true);
  expect((await undo(repo)).restored).toEqual(Object.keys(mine).sort());
  expect(Object.keys(mine).map(repo.read)).toEqual(Object.values(mine));
  expect((await undo(repo)).restored).toEqual([]);
});

test('an ignored file that the user has made anew stays, and the lost one is handed out', async () => {
  const { repo, workspace, sh } = await withUntracked({ 'dev.db': 'first' }, { '.gitignore': '*.db' });
  await workspace.checking(() => sh('rm dev.db'));
  repo.put('dev.db', 'second');
  const { left, earlier } = await undo(repo);
  expect([left, repo.read('dev.db'), inFolder(earlier, 'dev.db')]).toEqual([['dev.db'], 'second', 'first']);
});

test('of what changed during checks, undo leaves only what may be a save', async () => {
  const files = { 'gone.txt': 'a', 'data.json': 'b', 'results.log': 'c', 'notes.md': 'd' };
  const { repo, workspace, sh } = await withUntracked(files);
  const tests = () => sh('rm -f gone.txt; echo x | tee data.json results.log');
  await workspace.checking(async () => (repo.put('notes.md', 'saved'), tests()));
  await workspace.checking(tests);
  const { left, earlier } = await undo(repo);
  expect(Object.keys(files).map(repo.read)).toEqual(['a', 'b', 'c', 'saved']);
  expect([left, inFolder(earlier, 'notes.md')]).toEqual([['notes.md'], 'd']);
});

test("undo keeps the user's edit in a file that the agent edited before and after", async () => {
  const { repo, call } = await start({ 'a.txt': LINES });
  await call(...edit('one', 'ONE'));
  repo.put('a.txt', `${repo.read('a.txt')}mine\n`);
  await call(...edit('two', 'TWO'));
  await undo(repo);
  expect(repo.read('a.txt')).toBe(`${LINES}mine\n`);
});

test('on a conflict nothing changes, and the earlier versions are handed out', async () => {
  const { repo, sh } = await withUntracked({ 'a.txt': 'a', 'draft.txt': 'draft' });
  await sh('echo agent > a.txt; rm draft.txt');
  repo.put('a.txt', 'later');
  const { conflicts, earlier } = await undo(repo);
  expect([conflicts, repo.read('a.txt'), repo.has('draft.txt')]).toEqual([['a.txt'], 'later', false]);
  expect([inFolder(earlier, 'a.txt'), inFolder(earlier, 'draft.txt')]).toEqual(['a', 'draft']);
});

test('a later file where a deleted folder was is a conflict', async () => {
  const { repo, sh } = await start({ 'docs/a.txt': 'a' });
  await sh('rm -r docs');
  repo.put('docs', 'mine');
  expect([(await undo(repo)).conflicts, repo.read('docs')]).toEqual([['docs'], 'mine']);
});

test('a file that cannot be written leaves every other as it is', async () => {
  const { repo, workspace, base, sh } = await start({ 'a.txt': 'a', 'deep/b.txt': 'b', 'z.txt': 'z' });
  await sh('echo A > a.txt; rm -r deep; echo new > new.txt; echo Z > z.txt');
  const after = await workspace.snapshot();
  // A stored file that has become a folder cannot be copied back, even by root.
  const blob = path.join(repo.outside, 'store/blobs', repo.git('rev-parse', 'HEAD:z.txt').trim());
  fs.rmSync(blob);
  fs.mkdirSync(blob);
  await expect(undo(repo)).rejects.toThrow(/No file was changed, because z.txt/);
  expect([await workspace.snapshot(), fs.readdirSync(repo.root).sort()]).toEqual([
    after,
    ['.git', 'a.txt', 'new.txt', 'z.txt'],
  ]);
  fs.rmdirSync(blob);
  fs.writeFileSync(blob, 'z');
  await undo(repo);
  expect(await workspace.snapshot()).toBe(base);
});

test("the user's empty folders stay or come back, and the agent's go", async () => {
  const repo = repository();
  for (const name of ['filled', 'removed/deep']) fs.mkdirSync(repo.at(name), { recursive: true });
  const { sh, call } = await open(repo);
  fs.mkdirSync(repo.at('later'));
  await sh('mkdir made; rm -r removed');
  for (const name of ['filled', 'later', 'made']) await call('write_file', { path: `${name}/a.txt`, content: 'a' });
  await undo(repo);
  expect(['filled', 'later', 'removed/deep', 'made'].map(repo.has)).toEqual([true, true, true, false]);
});

test('ignored files past the limits are named at the start', async () => {
  const repo = repository({ '.gitignore': 'many\n*.bin\ntarget\n' });
  const files = { ...manyFiles(2100), 'small.bin': '', 'huge.bin': '', 'target/CACHEDIR.TAG': '' };
  for (const [name, content] of Object.entries(files)) repo.put(name, content);
  fs.truncateSync(repo.at('huge.bin'), 300 * 2 ** 20);
  const { warnings } = await openWorkspace(repo.root, { sandbox: 'off' });
  expect(warnings).toEqual([expect.stringMatching(/^Undo cannot bring back many\/, huge.bin if/)]);
});

test('copies of ignored files that were left alone are freed when the run stops', async () => {
  const { repo, workspace, sh } = await withUntracked({ 'dev.db': 'only here' }, { '.gitignore': '*.db' });
  const blobs = () => fs.readdirSync(path.join(repo.outside, 'store/blobs')).length;
  const before = blobs();
  await sh('true');
  expect(blobs()).toBe(before + 1);
  await releaseWorkspace(workspace);
  expect(blobs()).toBe(before);
  await sh('rm dev.db');
  await undo(repo);
  expect(repo.read('dev.db')).toBe('only here');
});

test("taking back an attempt leaves the user's edits, and keeps the attempt", async () => {
  const { repo, workspace, base, call } = await start({ 'a.txt': LINES });
  await call(...edit('one', 'ONE'));
  repo.put('a.txt', `${repo.read('a.txt')}mine\n`);
  repo.put('draft.md', 'mine');
  expect(await workspace.takeBack(base)).toEqual(['a.txt']);
  expect([repo.read('a.txt'), repo.read('draft.md')]).toEqual([`${LINES}mine\n`, 'mine']);
  expect(inFolder(keptIn(workspace.warnings.at(-1)), 'a.txt')).toContain('ONE');
});

test('what a write scope takes back is kept, also with a temporary store', async () => {
  const repo = repository({ 'test_a.py': 'old' });
  const { workspace, sh } = await open(repo, { snapshots: undefined });
  await withinScope(workspace, { allows: () => false, rule: '' }, () => sh('echo saved > test_a.py'));
  const kept = keptIn(workspace.warnings.at(-1))!;
  expect([repo.read('test_a.py'), inFolder(kept, 'test_a.py')]).toEqual(['old', 'saved\n']);
  fs.rmSync(kept, { recursive: true });
});

test('a save that a command then destroys is kept, and undo brings it back', async () => {
  const { repo, workspace, sh } = await start();
  repo.put('draft.md', 'mine');
  await sh('rm draft.md');
  expect(inFolder(keptIn(workspace.warnings.at(-1)), 'draft.md')).toBe('mine');
  await undo(repo);
  expect(repo.read('draft.md')).toBe('mine');
});
