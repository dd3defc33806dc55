import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { REDACTED } from '@signoff/core';
import { expect, test } from 'vitest';
import { codingTools, readTools } from '@signoff/tools';
import { manyFiles, start } from '../../../workspace/test/workspace/setup.js';

const edit = (path: string, old_text: string, new_text: string) => ['edit_file', { path, old_text, new_text }] as const;

test('reviewers get only reading tools, and installing has to be allowed', async () => {
  const { workspace } = await start();
  expect(readTools(workspace).map(({ name, effect }) => `${name} ${effect}`)).toEqual([
    'read_file read',
    'search_code read',
    'list_files read',
  ]);
  expect(
    codingTools(workspace)
      .slice(3)
      .map(({ name }) => name),
  ).toEqual(['write_file', 'edit_file', 'run_command', 'restore_file']);
});

test('no tool leaves the workspace, enters .git or touches a secret file', async () => {
  const { repo, call } = await start({ '.env': 'PRIVATE', 'deploy/id_rsa': 'PRIVATE' });
  repo.put('../outside.txt', 'PRIVATE');
  const links = { up: '..', dangling: '../made.txt', alias: '.env', history: '.git', loop: 'loop' };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, repo.at(name));
  const paths = [
    '../outside.txt',
    repo.at('../outside.txt'),
    'up/outside.txt',
    'dangling',
    'alias',
    '.env',
    'deploy/id_rsa',
    '.git/config',
    '.GIT/config',
    'history/config',
    'loop',
    'a\0b',
  ];
  for (const path of paths) {
    for (const tool of ['read_file', 'write_file', 'edit_file', 'search_code', 'list_files']) {
      const input = {
        read_file: {},
        list_files: {},
        write_file: { content: 'x' },
        edit_file: { old_text: 'PRIVATE', new_text: 'x' },
        search_code: { pattern: '.' },
      }[tool];
      expect(await call(tool, { path, ...input }), `${tool} ${path}`).toMatch(
        /^ERROR: .*(outside|secret file|git's own|not a valid path)/,
      );
    }
  }
  for (const glob of [undefined, '.env', '**', '.git/**']) {
    expect(await call('search_code', { pattern: 'PRIVATE|repositoryformat', glob })).toMatch(/^No matches/);
  }
  expect([repo.has('../made.txt'), repo.read('.env'), repo.read('../outside.txt')]).toEqual([
    false,
    'PRIVATE',
    'PRIVATE',
  ]);
});

test('installed dependencies can be read and searched, but not changed', async () => {
  const { repo, workspace, call } = await start({ '.gitignore': 'node_modules\n', 'node_modules/a/index.js': 'dep' });
  repo.put('env/pyvenv.cfg', '');
  await workspace.snapshot();
  expect(await call('search_code', { pattern: 'dep', path: 'node_modules/a' })).toBe('node_modules/a/index.js:1:dep');
  for (const path of ['node_modules/a/index.js', 'src/node_modules/a.js', 'env/lib/cheat.pth']) {
    expect(await call('write_file', { path, content: 'x' })).toMatch(/read-only/);
  }
});

test('reading numbers the lines, comes in parts, and explains what it cannot show', async () => {
  const long = Array.from({ length: 3000 }, (_, at) => `line ${at + 1}`).join('\n');
  const { repo, call } = await start({
    'src/long.txt': long,
    'wide.js': 'x'.repeat(500_000),
    empty: '',
    'a.png': Buffer.of(137, 80, 0, 0),
  });
  execFileSync('mkfifo', [repo.at('pipe')]);
  repo.put('huge.txt', Buffer.alloc(21 * 1024 * 1024, 'x'));
  const read = (path: string, more = {}) => call('read_file', { path, ...more });
  expect(await read('src/long.txt', { offset: 2, limit: 2 })).toBe(
    '2\tline 2\n3\tline 3\n[Lines 2-3 of 3000. For more, use offset 4.]',
  );
  expect(await read('src/long.txt')).toMatch(/use offset 2001\.]$/);
  expect(await read('src/long.txt', { offset: 4000 })).toMatch(/only 3000 lines/);
  expect((await read('wide.js')).length).toBeLessThan(2100);
  const answers = {
    empty: /is empty/,
    'a.png': /binary/,
    pipe: /not a regular file/,
    'huge.txt': /too large \(21 MB/,
    src: /list_files/,
    'long.txt': /Did you mean src\/long.txt/,
  };
  for (const [path, answer] of Object.entries(answers)) expect(await read(path)).toMatch(answer);
});

test('edits and rewrites keep the encoding, byte order mark, line endings, mode and links', async () => {
  const wide = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const { repo, call } = await start({
    'win.txt': '\ufeffone\r\ntwo\r\n',
    'old.txt': Buffer.from('caf\xe9\nx\n', 'latin1'),
    'wide.txt': wide('a'),
    'go.sh': 'A',
  });
  fs.chmodSync(repo.at('go.sh'), 0o750);
  fs.symlinkSync('go.sh', repo.at('link'));
  await call('write_file', { path: 'win.txt', content: '1\n2\n' });
  await call(...edit('old.txt', 'café', 'thé'));
  await call(...edit('wide.txt', 'a', 'ü'));
  expect(await call(...edit('link', 'A', 'B'))).toBe('Edited go.sh.\n1\tB');
  expect(await call(...edit('old.txt', 'x', '€'))).toMatch(/Latin-1/);
  expect(['win.txt', 'old.txt', 'wide.txt'].map((name) => fs.readFileSync(repo.at(name)))).toEqual([
    Buffer.from('\ufeff1\r\n2\r\n'),
    Buffer.from('th\xe9\nx\n', 'latin1'),
    wide('ü'),
  ]);
  expect([fs.statSync(repo.at('go.sh')).mode & 0o777, fs.readlinkSync(repo.at('link'))]).toEqual([0o750, 'go.sh']);
});

test('an edit that fails says how to mend it', async () => {
  const text = 'x = 1\n\ndef divide(a, b):\n    return a / b\n\nx = 1\n';
  const { repo, call } = await start({ 'a.py': text });
  expect(await call(...edit('a.py', 'x = 1', 'x = 2'))).toMatch(/2 places in a.py, at lines 1, 6.*replace_all/);
  expect(await call(...edit('a.py', 'def divide(x, y):\n    return x / y', 'z'))).toMatch(
    /closest[^]*3\tdef divide\(a, b\):/,
  );
  expect(await call(...edit('a.py', '4\t    return a / b', 'z'))).toMatch(/line numbers/);
  expect(await call('write_file', { path: 'a.py/b.py', content: '' })).toMatch(/is a file/);
  expect(repo.read('a.py')).toBe(text);
});

test('the redaction marker is never written over a real secret', async () => {
  const config = 'key = "the-real-secret"\nport = 1\n';
  const { repo, call } = await start({ '.env': 'API_KEY=the-real-secret', 'config.py': config });
  expect(await call('read_file', { path: 'config.py' })).toContain(`key = "${REDACTED}"`);
  expect(await call('write_file', { path: 'config.py', content: `key = "${REDACTED}"\nport = 2\n` })).toMatch(
    /overwrite the real/,
  );
  expect(await call(...edit('config.py', `"${REDACTED}"\nport = 1`, `"${REDACTED}"\nport = 2`))).toMatch(
    /stands for a secret/,
  );
  await call(...edit('config.py', 'port = 1', `mask = "${REDACTED}"`));
  expect(repo.read('config.py')).toBe(config.replace('port = 1', `mask = "${REDACTED}"`));
});

test('searching is sorted and bounded, survives a bad pattern, and finds ignored files that an agent wrote', async () => {
  const { call } = await start({
    '.gitignore': '*.local',
    'b.py': 'f(x\r\n',
    'a.js': '-f(x',
    'flood.txt': 'hit\n'.repeat(300_000),
  });
  await call('write_file', { path: 'c.local', content: 'f(x' });
  expect(await call('search_code', { pattern: 'f(x' })).toMatch(
    /plain text.\na.js:1:-f\(x\nb.py:1:f\(x\nc.local:1:f\(x$/,
  );
  expect(await call('search_code', { pattern: '-f', glob: '*.js' })).toBe('a.js:1:-f(x');
  const flood = await call('search_code', { pattern: 'hit' });
  expect(flood).toMatch(/\[100 of more than \d+ matches/);
  expect(flood.split('\n')).toHaveLength(101);
  expect(await call('search_code', { pattern: 'x', glob: '[' })).toMatch(/no file fits the glob/);
});

test('listing folds what does not fit', async () => {
  const { call } = await start({ 'src/a.py': '', '.gitignore': 'dist', 'dist/a.js': '', ...manyFiles(700) });
  const listed = await call('list_files', {});
  expect(listed).toMatch(/many\/6\/ \(100 files\)\nsrc\/a.py$/);
  expect(listed).not.toContain('dist');
  expect(await call('list_files', { path: 'dist' })).toMatch(/ignored.*\ndist\/a.js/);
});

test('restore_file brings back what was there at the start, not what was committed', async () => {
  const { repo, changed, sh, call } = await start({ 'src/a.py': 'a', 'src/b.py': 'b' });
  await sh('echo x > src/a.py; rm src/b.py; touch src/c.py; ln -s /nowhere link');
  expect(await call('restore_file', { path: 'src/a.py' })).toBe('Put src/a.py back as it was.');
  expect(await call('restore_file', { path: 'src' })).toBe(
    'Put src/b.py back as it was.\nRemoved src/c.py, which was new.',
  );
  await call('restore_file', { path: 'link' });
  expect(await call('restore_file', { path: 'src/a.py' })).toMatch(/no changes/);
  expect([await changed(), repo.read('src/b.py')]).toEqual([[], 'b']);
});

test("restore_file keeps and names what it overwrites only if a save of the user's could be in it", async () => {
  const { workspace, sh, call } = await start({});
  await call('write_file', { path: 'own.txt', content: 'x' });
  await sh('echo x > unsure.txt');
  for (const path of ['own.txt', 'unsure.txt']) await call('restore_file', { path });
  expect(workspace.warnings).toEqual([expect.stringMatching(/^Changes to unsure\.txt were taken back.*kept in/)]);
});

test('a scope holds for every tool, also through a link and the shell', async () => {
  const { repo, tools, changed } = await start({ 'a.py': '', 'test_a.py': 'x' });
  const call = tools({ allows: (file) => file !== 'test_a.py', rule: 'THE_RULE' });
  expect(await call('run_command', { command: 'ln -s test_a.py link; echo 1 | tee a.py link' })).toMatch(
    /test_a.py were taken back.*THE_RULE/,
  );
  expect(await call('write_file', { path: 'link', content: '' })).toMatch(/THE_RULE/);
  expect(await call(...edit('./test_a.py', 'x', 'y'))).toMatch(/THE_RULE/);
  expect([await changed(), repo.read('test_a.py')]).toEqual([['modified a.py', 'added link'], 'x']);
});
