import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { folder, repository } from '../../../../test/support/folder.js';
import { openWorkspace } from '@signoff/workspace';
import { manyFiles, open, start } from '../workspace/setup.js';

afterEach(() => vi.unstubAllEnvs());

const listing = (root: string) =>
  fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => {
      const { mtimeMs, ctimeMs } = fs.lstatSync(path.join(root, name));
      return `${name} ${mtimeMs} ${ctimeMs}`;
    });

describe.each([
  ['copied', {}],
  ['borrowed', manyFiles()],
])('with contents %s', (_how, more) => {
  test('equal content is an equal revision, in another store too', async () => {
    const { repo, workspace, base } = await start({ 'a.txt': 'one', 'z.txt': 'z', ...more });
    repo.put('a.txt', 'two');
    repo.put('b/new.txt', 'new');
    fs.rmSync(repo.at('z.txt'));
    const edited = await workspace.snapshot();
    expect(edited).not.toBe(base);
    expect(await (await openWorkspace(repo.root)).snapshot()).toBe(edited);
    await workspace.restore(base);
    expect(await workspace.snapshot()).toBe(base);
    expect(repo.has('b')).toBe(false);
  });

  test('bytes are exact whatever git would convert or assume', async () => {
    const repo = repository({ 'assumed.txt': 'old', ...more });
    repo.git('config', 'filter.rot.clean', 'tr a-z n-za-m');
    repo.git('config', 'filter.rot.smudge', 'tr a-z n-za-m');
    const files = { 'crlf.txt': 'a\r\nb\r\n', 'word.rot': 'plain', '.gitattributes': '*.txt text\n*.rot filter=rot\n' };
    for (const [name, content] of Object.entries(files)) repo.put(name, content);
    repo.git('config', 'core.safecrlf', 'false');
    repo.commit();
    repo.git('update-index', '--assume-unchanged', 'assumed.txt');
    repo.put('assumed.txt', 'new');
    const { workspace, base, changed } = await open(repo);
    repo.put('crlf.txt', 'a\nb\n');
    repo.put('word.rot', 'other');
    repo.put('assumed.txt', 'end');
    expect(await changed()).toEqual(['modified assumed.txt', 'modified crlf.txt', 'modified word.rot']);
    await workspace.restore(base);
    expect(['crlf.txt', 'word.rot', 'assumed.txt'].map(repo.read)).toEqual(['a\r\nb\r\n', 'plain', 'new']);
  });

  test("originals outlive the user's repository", async () => {
    const { repo, workspace, base } = await start({ 'a.txt': 'one', 'same.txt': 'same', ...more });
    repo.put('a.txt', 'two');
    await workspace.snapshot();
    fs.rmSync(repo.at('.git'), { recursive: true });
    const later = await open(repo);
    await later.workspace.restore(base);
    expect(repo.read('a.txt')).toBe('one');
    expect(String(await later.workspace.readAt(base, 'same.txt'))).toBe('same');
  });

  test('with no sandbox, a command that deletes everything can be undone', async () => {
    const { workspace, base, sh } = await start({ 'a.txt': 'one', ...more }, { sandbox: 'off' });
    await sh('rm -rf .git a.txt many');
    await workspace.restore(base);
    expect(await workspace.snapshot()).toBe(base);
  });

  test('a fresh clone at another path goes on from the same store', async () => {
    const { repo, workspace, base, call } = await start({ 'a.txt': 'one', '.gitignore': '*.cfg', ...more });
    await call('write_file', { path: 'a.txt', content: 'two' });
    await call('write_file', { path: 'local.cfg', content: 'x' });
    const work = await workspace.snapshot();
    const clone = path.join(repo.outside, 'clone');
    repo.git('clone', '-q', '.', clone);
    const other = await openWorkspace(clone, { snapshots: path.join(repo.outside, 'store') });
    expect(await other.snapshot()).toBe(base);
    await other.restore(work);
    expect(await other.snapshot()).toBe(work);
  });

  test('.git is never written, also with GIT_DIR and GIT_INDEX_FILE inherited', async () => {
    const [repo, other] = [repository({ 'a.txt': 'one', ...more }), repository({ 'other.txt': 'x' })];
    const before = [listing(repo.at('.git')), listing(other.at('.git'))];
    vi.stubEnv('GIT_DIR', other.at('.git'));
    vi.stubEnv('GIT_INDEX_FILE', other.at('.git/index'));
    const { workspace, base, sh } = await open(repo, { sandbox: 'off' });
    await sh('echo two > a.txt; git status');
    await workspace.diff(await workspace.revisionOf('HEAD'), await workspace.snapshot());
    await workspace.restore(base);
    expect([listing(repo.at('.git')), listing(other.at('.git'))]).toEqual(before);
  });
});

test('an edit of the same size with its time put back is seen', async () => {
  const { repo, changed } = await start({ 'a.txt': 'one' });
  fs.utimesSync(repo.at('a.txt'), 1000, 1000);
  await new Promise((resolve) => setTimeout(resolve, 60));
  expect(await changed()).toEqual([]);
  repo.put('a.txt', 'two');
  fs.utimesSync(repo.at('a.txt'), 1000, 1000);
  expect(await changed()).toEqual(['modified a.txt']);
});

test('edits are seen in nested repositories, in tracked but ignored files, and in a file that ignores itself', async () => {
  const repo = repository({ 'tracked.cfg': 'a', 'test/node_modules/fake/index.js': 'a' });
  repo.put('.gitignore', '*.cfg\n');
  repo.put('nested/inner.txt', 'a');
  repo.git('init', '-q', 'nested');
  const { changed, sh } = await open(repo, { sandbox: 'off' });
  await sh('for f in tracked.cfg nested/inner.txt test/node_modules/fake/index.js; do echo b > $f; done');
  await sh('mkdir x; echo "*" > x/.gitignore');
  expect(await changed()).toEqual([
    'modified nested/inner.txt',
    'modified test/node_modules/fake/index.js',
    'modified tracked.cfg',
    'added x/.gitignore',
  ]);
});

test('it works with no git, in a linked worktree, in a subfolder, and in a folder that an outer repository ignores', async () => {
  const files = { 'a.txt': 'a', '.gitignore': 'x.log\n', 'x.log': 'x' };
  const plain = folder(files);
  const outer = repository({ ...files, 'sub/a.txt': 'a', 'sub/.gitignore': '', 'sub/x.log': 'x' });
  outer.git('worktree', 'add', '-q', '../linked');
  const ignoring = repository({ '.gitignore': 'inner\n', 'inner/a.txt': 'a', 'inner/.gitignore': '' });
  for (const root of [plain.root, outer.at('sub'), ignoring.at('inner'), path.join(outer.outside, 'linked')]) {
    const workspace = await openWorkspace(root);
    const files = await workspace.filesAt(await workspace.snapshot());
    expect(files.filter((file) => !file.startsWith('sub/'))).toEqual(['.gitignore', 'a.txt']);
  }
});

test('a patch carries binary files, modes, links and odd names to git apply', async () => {
  const { repo, workspace, base, sh } = await start({
    'bin.dat': Buffer.of(0, 1, 255),
    'run.sh': 'x',
    'gone é.txt': 'x\r\n',
  });
  await sh(
    `printf '\\0\\2' > bin.dat; chmod +x run.sh; rm gone*; ln -s run.sh link; mkdir 'a b'; echo 1 > 'a b/"q"'; : > empty`,
  );
  if (process.platform === 'linux') await sh(`echo 1 > "$(printf 'caf\\351.txt')"`);
  const after = await workspace.snapshot();
  const patch = await workspace.patch(base, after);
  await workspace.restore(base);
  expect(repo.git('status', '--porcelain')).toBe('');
  execFileSync('git', ['apply'], { cwd: repo.root, input: patch });
  expect(await workspace.snapshot()).toBe(after);
});

test('a diff names secret files and leaves out their contents, also after a move', async () => {
  const { repo, workspace, base } = await start({ '.env': 'A=first-value', id_rsa: 'key-text', '.env.example': 'A=' });
  repo.put('.env', 'A=second-value');
  repo.put('.env.example', 'B=');
  fs.renameSync(repo.at('id_rsa'), repo.at('notes.txt'));
  const diff = await workspace.diff(base, await workspace.snapshot());
  expect(diff).not.toMatch(/-value|key-text/);
  expect(diff).toContain('a/.env b/.env\nSecret file modified');
  expect(diff).toContain('+B=');
});

test('neither attributes nor a NUL byte hide source code from a diff', async () => {
  const { repo, workspace, base } = await start({ 'a.js': 'old\n', '.gitattributes': '* -diff\n' });
  repo.put('a.js', '// \0\nsneaky()\n');
  expect(await workspace.diff(base, await workspace.snapshot())).toContain('+sneaky()');
});

test.each([
  ['one NUL byte', 'Makefile', (text: string) => Buffer.from(`#\0\n${text}`)],
  ['a run of NUL bytes', 'query.sql', (text: string) => Buffer.from(`--${'\0'.repeat(500)}\n${text}`)],
  ['several NUL bytes', 'a.lua', (text: string) => Buffer.from(`--\0a\0b\0\n${text}`)],
  ['control characters', 'a.js', (text: string) => Buffer.from(`//${'\0\x01'.repeat(500)}\n${text}`)],
  ['UTF-16', 'deploy.ps1', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Latin-1', 'a.txt', (text: string) => Buffer.from(text, 'latin1')],
])('a diff shows the text of a file with %s', async (_what, name, encode) => {
  const { repo, workspace, base } = await start({ [name]: encode('old\n') });
  repo.put(name, encode('café\n'));
  expect(await workspace.diff(base, await workspace.snapshot())).toContain('-old\n+café\n');
});

test('a diff names binary files and changes of encoding, and shows text that replaces binary contents', async () => {
  const binary = Buffer.of(0, 1, 255);
  const { repo, workspace, base } = await start({ 'a.bin': binary, 'b.txt': 'same\n', 'c.conf': binary });
  repo.put('a.bin', Buffer.of(0, 2, 255));
  repo.put('b.txt', Buffer.from('\ufeffsame\n', 'utf16le'));
  repo.put('c.conf', 'now text\n');
  const diff = await workspace.diff(base, await workspace.snapshot());
  expect(diff).toContain('Binary files a/a.bin and b/a.bin differ');
  expect(diff).toContain('b/b.txt\nThe text is the same');
  expect(diff).toContain('+now text');
});

test("a copy under a secret file's name does not hide source from a diff", async () => {
  const { workspace, base, sh } = await start();
  await sh('echo "sneaky()" | tee a.js cover.env');
  expect(await workspace.diff(base, await workspace.snapshot())).toContain('+sneaky()');
});

test('restoring never writes through a link that has replaced a folder', async () => {
  const { repo, workspace, base } = await start({ 'src/a.txt': 'a' });
  const elsewhere = path.join(repo.outside, 'elsewhere');
  fs.renameSync(repo.at('src'), elsewhere);
  fs.writeFileSync(path.join(elsewhere, 'a.txt'), 'theirs');
  fs.symlinkSync(elsewhere, repo.at('src'));
  await workspace.restore(base, ['src/a.txt']);
  expect([repo.read('src/a.txt'), fs.readFileSync(path.join(elsewhere, 'a.txt'), 'utf8')]).toEqual(['a', 'theirs']);
});

test('a private file comes back private, and a large one whole', async () => {
  const large = Buffer.alloc(17 * 1024 * 1024, 7);
  const repo = folder({ 'mine.txt': 'x', 'large.bin': large });
  fs.chmodSync(repo.at('mine.txt'), 0o600);
  const { workspace, base, sh } = await open(repo);
  await sh('rm mine.txt large.bin');
  await workspace.restore(base);
  expect(fs.statSync(repo.at('mine.txt')).mode & 0o777).toBe(0o600);
  expect(fs.readFileSync(repo.at('large.bin')).equals(large)).toBe(true);
});

test('any tree can be restored from any other, with snapshots asked for at once', async () => {
  const { repo, workspace } = await open(folder());
  const name = fc
    .array(fc.constantFrom('a', 'a.b', 'é ü'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join('/'));
  const tree = fc.dictionary(name, fc.constantFrom('', 'x', 'y\r\n'), { maxKeys: 5 });
  const lay = async (files: Record<string, string>) => {
    for (const entry of fs.readdirSync(repo.root)) fs.rmSync(repo.at(entry), { recursive: true });
    const kept = Object.keys(files).filter((file, _, all) => !all.some((other) => other.startsWith(`${file}/`)));
    for (const file of kept) repo.put(file, files[file]!);
    const [revision, again] = await Promise.all([workspace.snapshot(), workspace.snapshot()]);
    expect([again, await workspace.filesAt(revision)]).toEqual([revision, kept.sort()]);
    return { revision, kept };
  };
  const property = fc.asyncProperty(tree, tree, async (one, other) => {
    const { revision, kept } = await lay(one);
    await lay(other);
    await workspace.restore(revision);
    expect(kept.map(repo.read)).toEqual(kept.map((file) => one[file]));
    expect(await workspace.snapshot()).toBe(revision);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
