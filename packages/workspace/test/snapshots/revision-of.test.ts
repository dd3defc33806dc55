import fs from 'node:fs';
import { SetupError } from '@signoff/core';
import { expect, test } from 'vitest';
import { folder, repository } from '../../../../test/support/folder.js';
import { openWorkspace } from '@signoff/workspace';
import { manyFiles, open, start } from '../workspace/setup.js';

test('a ref equals a snapshot of its clean checkout, with line endings, links, submodules and ignored tests', async () => {
  const library = repository({ 'lib.py': 'one' });
  const repo = repository({
    '.gitattributes': '*.bat eol=crlf\n',
    '.gitignore': 'conftest.py',
    'a.bat': 'a\r\n',
    'b.bat': 'b\r\n',
    ...manyFiles(),
  });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.root, 'vendor');
  fs.symlinkSync('a.bat', repo.at('link'));
  repo.put('conftest.py', '');
  repo.commit();
  const clean = await (await openWorkspace(repo.root)).snapshot();

  repo.put('a.bat', 'changed\r\n');
  repo.put('new.py', '');
  repo.put('vendor/lib.py', 'two');
  fs.rmSync(repo.at('link'));
  fs.chmodSync(repo.at('many/0/0.txt'), 0o755);
  repo.commit();
  const { workspace, changed } = await open(repo);
  const before = await workspace.revisionOf('HEAD~1');
  expect(await changed(before)).toEqual([
    'modified a.bat',
    'deleted link',
    'modified many/0/0.txt',
    'added new.py',
    'modified vendor/lib.py',
  ]);
  expect(before).toBe(clean);
  expect(String(await workspace.readAt(before, 'a.bat'))).toBe('a\r\n');
});

test('a change cannot hide behind assume-unchanged or a new ignore rule', async () => {
  const repo = repository({ 'test_a.py': 'one' });
  repo.git('update-index', '--assume-unchanged', 'test_a.py');
  repo.put('test_a.py', 'two');
  repo.put('.gitignore', 'conftest.py');
  repo.put('conftest.py', '');
  const { workspace, changed } = await open(repo);
  expect(await changed(await workspace.revisionOf('HEAD'))).toEqual([
    'added .gitignore',
    'added conftest.py',
    'modified test_a.py',
  ]);
});

test('in a subfolder, only that folder is compared', async () => {
  const repo = repository({ '.gitignore': 'conftest.py', 'other.txt': '1', 'app/a.txt': '1', 'app/conftest.py': '' });
  repo.put('other.txt', '2');
  repo.put('app/a.txt', '2');
  const workspace = await openWorkspace(repo.at('app'));
  const changes = await workspace.changes(await workspace.revisionOf('HEAD'), await workspace.snapshot());
  expect(changes).toEqual([{ path: 'a.txt', kind: 'modified' }]);
});

test('a bad ref, or no repository, is a set-up error', async () => {
  const { workspace } = await start({ 'a.txt': '' });
  for (const ref of ['nope', '--output=x', 'HEAD:a.txt'])
    await expect(workspace.revisionOf(ref)).rejects.toThrow(SetupError);
  await expect((await open(folder())).workspace.revisionOf('HEAD')).rejects.toThrow(/not in a git repository/);
});

test.each([
  ['ident, set by the change', {}, '*.js ident', '// $Id: */ sneaky() /* $\n'],
  ['ident, set before', { '.gitattributes': '*.js ident' }, undefined, '// $Id: */ sneaky() /* $\n'],
  ['a filter', {}, '*.js filter=strip', '// $Id$\nsneaky()\n'],
])('an edit is not hidden by %s', async (_how, before, attributes, edited) => {
  const repo = repository({ 'src/a.js': '// $Id$\n', ...before });
  repo.git('config', 'filter.strip.clean', 'grep -v sneaky');
  repo.git('config', 'filter.strip.smudge', 'cat; echo "sneaky()"');
  if (attributes) repo.put('src/.gitattributes', attributes);
  repo.put('src/a.js', edited);
  const { workspace, base } = await open(repo);
  expect(await workspace.diff(await workspace.revisionOf('HEAD'), base)).toMatch(/^\+.*sneaky/m);
});
