import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openWorkspace } from '@signoff/workspace';
import { repository } from '../../../../test/support/folder.js';
import { changeOf } from '../../src/change/change.js';

test('a change is its files and their changed lines, and the checks of a revision share it', async () => {
  const repo = repository({ 'edited.py': 'a\nb\nc\n', 'gone.py': 'x\n', 'same.py': 'y\n' });
  const workspace = await openWorkspace(repo.root);
  const base = await workspace.snapshot();
  repo.put('edited.py', 'new\na\r\nc\n');
  repo.put('image.png', '\0\0\0');
  fs.rmSync(repo.at('gone.py'));
  const revisions = { base, revision: await workspace.snapshot() };

  const change = await changeOf(workspace, revisions);
  const described = change.files.map(async (file) => [file.kind, file.path, await file.lines()]);
  expect(await Promise.all(described)).toEqual([
    ['modified', 'edited.py', { added: [{ number: 1, text: 'new' }], removed: [{ number: 2, text: 'b' }] }],
    ['deleted', 'gone.py', { added: [], removed: [{ number: 1, text: 'x' }] }],
    ['added', 'image.png', { added: [], removed: [] }],
  ]);
  expect(await changeOf(workspace, revisions)).toBe(change);
  expect((await changeOf(workspace, { base, revision: base })).files).toEqual([]);
});
