import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { open, start } from '../../../workspace/test/workspace/setup.js';
import { refusePlaceholder } from '../../src/editing/placeholders.js';

const LINES = 'one\ntwo\nthree\nfour\nfive\n';
const read = (more = {}) => ['read_file', { path: 'a.txt', ...more }] as const;
const write = (content = 'new\n') => ['write_file', { path: 'a.txt', content }] as const;
const edit = ['edit_file', { path: 'a.txt', old_text: 'one', new_text: 'ONE' }] as const;
const STALE = /^ERROR: .*changed since you last saw it.*Read it again/;

describe('a file that the user has saved', () => {
  test.each([
    ['read', read()],
    ['wrote', write(`${LINES}six\n`)],
    ['never saw', ['list_files', {}] as const],
  ])('is not replaced by an agent that %s it before, until it reads again', async (_what, [name, input]) => {
    const { repo, call } = await start({ 'a.txt': LINES });
    await call(name, input);
    repo.put('a.txt', 'mine\n');
    expect(await call(...write())).toMatch(STALE);
    expect(repo.read('a.txt')).toBe('mine\n');
    await call(...read());
    expect(await call(...write())).toMatch(/^Replaced/);
  });

  test("is not seen through an edit, a part of it, or a colleague's read", async () => {
    const { repo, call, tools } = await start({ 'a.txt': LINES });
    await call(...read());
    repo.put('a.txt', `${LINES}mine\n`);
    expect(await call(...edit)).toMatch(/^Edited/);
    await tools(undefined, { agent: 'reviewer' })(...read());
    await call(...read({ limit: 3 }));
    expect(await call(...write())).toMatch(STALE);
    await call(...read({ offset: 4 }));
    expect(await call(...write())).toMatch(/^Replaced/);
  });

  test('is guarded after a resume, and when git ignores it', async () => {
    const { repo } = await start({ '.gitignore': 'a.txt', 'a.txt': LINES });
    repo.put('a.txt', 'mine\n');
    expect(await (await open(repo)).call(...write())).toMatch(STALE);
  });

  test('or deleted, is written again only on purpose', async () => {
    const { repo, call } = await start({ 'a.txt': LINES });
    fs.rmSync(repo.at('a.txt'));
    expect(await call(...write())).toMatch(/^ERROR: .*the user has deleted/);
    expect(await call(...write())).toMatch(/^Created/);
  });

  test("loses only the agent's part to restore_file", async () => {
    const { repo, call } = await start({ 'a.txt': LINES });
    await call(...edit);
    repo.put('a.txt', `${repo.read('a.txt')}mine\n`);
    repo.put('draft.md', 'mine');
    expect(await call('restore_file', { path: 'draft.md' })).toMatch(/^The user's own edits to draft.md stay/);
    await call('restore_file', { path: '.' });
    expect([repo.read('a.txt'), repo.read('draft.md')]).toEqual([`${LINES}mine\n`, 'mine']);
  });
});

test("an agent's own writes, removals and restores need no new read", async () => {
  const { call } = await start({ 'a.txt': LINES });
  const steps = [edit, ['restore_file', { path: 'a.txt' }], ['run_command', { command: 'rm a.txt' }]] as const;
  for (const [name, input] of steps) {
    await call(name, input);
    expect(await call(...write(`after ${name}`))).toMatch(/^(Replaced|Created)/);
  }
});

test('an argument that a tool does not have is refused, unless it is null', async () => {
  const { repo, call } = await start({ 'a.txt': LINES });
  expect(await call('run_command', { command: 'rm a.txt', cwd: 'site' })).toMatch(/^ERROR: .*no argument cwd/);
  expect(await call('write_file', { path: 'a.txt', content: 'x', append: true })).toMatch(/no argument append/);
  expect(repo.read('a.txt')).toBe(LINES);
  expect(await call('run_command', { command: 'true', cwd: null })).toMatch(/^Exit code 0/);
});

test('neither tool puts a placeholder where code was', async () => {
  const { repo, call } = await start({ 'a.txt': LINES });
  const placeholder = '# ... the rest is unchanged';
  expect(await call(...write(`ONE\n${placeholder}\n`))).toMatch(/^ERROR: .*in place of the code/);
  expect(await call('edit_file', { path: 'a.txt', old_text: 'two\nthree', new_text: placeholder })).toMatch(/^ERROR/);
  expect(repo.read('a.txt')).toBe(LINES);
});

test.each([
  '... the rest is unchanged',
  '// ... existing code ...',
  '  /* remaining methods omitted for brevity */',
  '<!-- rest of the file stays the same -->',
  '# Rest of the code',
  '# rest of file stays as it was',
  '# existing functions remain',
  '# (remaining steps unchanged)',
  '{/* ...other components unchanged */}',
  '# ... (unchanged)',
  '// Keep existing implementation',
  '[rest of the document unchanged]',
  '# ... other functions ...',
])('%j is a placeholder', (line) => {
  expect(() => refusePlaceholder('a', LINES, `one\n${line}\n`)).toThrow(/in place of/);
});

test.each(['# ...', '// ... snip ...', 'pass  # ... more'])('%j is one only where most of a file goes', (line) => {
  const long = Array.from({ length: 30 }, (_, at) => `line ${at}\n`).join('');
  expect(() => refusePlaceholder('a', long, `line 0\n${line}\n`)).toThrow(/in place of/);
  expect(() => refusePlaceholder('a', long, long.replace('line 7', line))).not.toThrow();
});

test.each([
  '...rest,',
  '[...existing, ...other]',
  '...',
  '# Returns the input unchanged if it is empty.',
  '// The rest of the file is parsed lazily.',
  '// Keep the existing file if the download fails.',
  '# Leave other fields unchanged when the request has only a name.',
  'log("the rest is unchanged...")',
  '# Wait...',
])('%j is none', (line) => {
  expect(() => refusePlaceholder('a', LINES, `one\n${line}\n`)).not.toThrow();
});
