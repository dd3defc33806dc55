import fs from 'node:fs';
import { expect, test } from 'vitest';
import { repository } from '../../../../test/support/folder.js';
import { filesIn } from '../../src/view/changes.js';

test('odd names, renames, modes, binary files and lines that look like headers are read rightly', () => {
  const repo = repository({ 'old name.txt': 'a\nb\nc\n', 'gone.txt': '-- x\n', 'run.sh': 'ls\n' });
  fs.renameSync(repo.at('old name.txt'), repo.at('new name.txt'));
  fs.rmSync(repo.at('gone.txt'));
  fs.chmodSync(repo.at('run.sh'), 0o755);
  repo.put('é "q".txt', '++ y\ndiff --git a/z b/z\n\rdiff --git a/z b/z');
  repo.put('a b/c.png', Buffer.from([0, 1, 2]));
  repo.git('add', '-A');
  const files = filesIn(repo.git('diff', '--cached', '--find-renames'));
  expect(files.map(({ path, added, removed, remarks }) => [path, added, removed, ...remarks])).toEqual([
    ['a b/c.png', 0, 0, 'new', 'binary'],
    ['gone.txt', 0, 1, 'deleted'],
    ['new name.txt', 0, 0, 'renamed from old name.txt'],
    ['run.sh', 0, 0, 'mode 100644 to 100755'],
    ['é "q".txt', 3, 0, 'new'],
  ]);
});
