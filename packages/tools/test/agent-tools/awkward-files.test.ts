import fs from 'node:fs';
import { expect, test } from 'vitest';
import { start } from '../../../workspace/test/workspace/setup.js';

const edit = (path: string, old_text: string, new_text: string) => ['edit_file', { path, old_text, new_text }] as const;

test('a glob finds names with brackets, keeps its classes, and brings in nothing that is ignored', async () => {
  const { repo, call } = await start({
    '.gitignore': 'build/\n*.gen.ts\n',
    'app/(shop)/[id]/page.tsx': 'hit',
    'app/[[...slug]]/page.tsx': 'hit',
    'lib/a.ts': 'hit',
    'lib/b.js': 'hit',
  });
  repo.put('build/a.ts', 'hit');
  repo.put('lib/a.gen.ts', 'hit');
  const found = async (glob: string, path?: string) =>
    (await call('search_code', { pattern: 'hit', glob, path })).replaceAll(':1:hit', '');
  expect(await found('app/(shop)/[id]/**')).toBe('app/(shop)/[id]/page.tsx');
  expect(await found('**/[[...slug]]/*.tsx')).toBe('app/[[...slug]]/page.tsx');
  expect(await found('*.[jt]s')).toBe('lib/a.ts\nlib/b.js');
  expect(await found('!*.{tsx,js}')).toBe('lib/a.ts');
  expect(await found('app/(shop)')).toBe('app/(shop)/[id]/page.tsx');
  expect(await found('!app/')).toBe('lib/a.ts\nlib/b.js');
  expect(await found('**/*')).not.toMatch(/build|gen/);
  expect(await found('*.ts', 'build')).toBe('build/a.ts');
});

test('a match far along a line is shown with its column, from which it can be read', async () => {
  const { call } = await start({
    'min.js': `${'é=1;'.repeat(20_000)}limit(){return 4711}${'b=2;'.repeat(500)}THE_END\n`,
  });
  const found = await call('search_code', { pattern: 'limit' });
  expect(found).toMatch(/^min.js:1:\[from column 79921:\] .*return 4711/);
  expect(await call('read_file', { path: 'min.js', column: 79_921 })).toMatch(/return 4711.*THE_END$/);
});

test('a name in another Unicode form is the same file, to read, write and search', async () => {
  const [stored, given] = ['NFD', 'NFC'].map((form) => 'café/résumé.md'.normalize(form)) as [string, string];
  const { repo, call } = await start({ [stored]: 'old' });
  expect(await call('read_file', { path: given })).toBe('1\told');
  expect(await call('restore_file', { path: given })).toMatch(/no changes/);
  await call('write_file', { path: given, content: 'new' });
  expect([repo.read(stored), repo.has(given)]).toEqual(['new', false]);
  expect(await call('search_code', { pattern: 'new', glob: 'café/*'.normalize('NFC') })).toContain(stored);
});

test('a miss that is only an invisible character names it', async () => {
  const { call } = await start({ 'a.md': 'Intro\nWait 10\u00a0minutes or\u200b more.\n' });
  expect(await call(...edit('a.md', '10 minutes or more', 'an hour'))).toMatch(/Line 2 [^]*10\\u00a0minutes or\\u200b/);
});

test('in a file that is not Unicode, only an edit whose bytes are certain is made', async () => {
  // In Shift-JIS, the second byte of the first character is a backslash.
  const shiftJis = Buffer.from('/* \x95\x5c\x8e\xa6 */ unit = "deg";\n', 'latin1');
  const { repo, call } = await start({ 'a.c': shiftJis });
  expect(await call(...edit('a.c', 'deg', '°C'))).toMatch(/not Unicode/);
  expect(await call(...edit('a.c', '\\', '/'))).toMatch(/not Unicode/);
  await call(...edit('a.c', 'deg', 'rad'));
  expect(fs.readFileSync(repo.at('a.c'), 'latin1')).toBe(shiftJis.toString('latin1').replace('deg', 'rad'));
});

test("pasted line numbers are refused, but a table's own are not", async () => {
  const { repo, call } = await start({ 'a.py': 'x = 1\n\ny = 2\n', 'notes.md': 'one\ntwo\n' });
  expect(await call('write_file', { path: 'a.py', content: '1\tx = 1\n2\n3\ty = 3\n' })).toMatch(/line numbers/);
  expect(await call(...edit('a.py', 'y = 2', '3\ty = 3'))).toMatch(/line numbers/);
  expect(await call('write_file', { path: 'notes.md', content: '1\tone\n2\tthree\n' })).toMatch(/line numbers/);
  for (const mark of [': ', '   ', '→', ' | ']) {
    expect(await call('write_file', { path: 'a.py', content: `1${mark}x = 1\n2${mark}y = 3\n` })).toMatch(
      /line numbers/,
    );
  }
  expect(await call('write_file', { path: 'b.py', content: 'd = {\n1: 1,\n2: 4,\n3: 9}\n' })).toMatch(/^Created/);
  expect(await call(...edit('b.py', '1: 1,\n2: 4,', '1: 0,\n2: 3,'))).toMatch(/^Edited/);
  expect(await call('write_file', { path: 'ids.tsv', content: '1\tAda\n2\tGrace\n' })).toMatch(/^Created/);
  expect(repo.read('a.py')).toBe('x = 1\n\ny = 2\n');
});

test.for([
  ['a.py', 'def f(a:\n    return a\n', true],
  ['a.py', 'def f(a):\nreturn a\n', true],
  ['a.py', '    return a - b\n', true],
  ['a.py', 'def f(a):\n    b = 1\n      return b\n', true],
  ['a.js', 'function f(a) {\n  return a;\n', true],
  ['a.go', 'package a\nfunc f( {\n', true],
  ['a.py', '@cached\ndef f(a):  # why\n    # how\n    if a: b = 1; c = ""\n    else:\n        pass\n', false],
  ['a.ts', 'export const f = <T>(a: T) => `${a}` + "";\n', false],
] as const)('a syntax error is reported with the edit that made it: %s %j', async ([path, content, isBroken]) => {
  const { call } = await start();
  expect((await call('write_file', { path, content })).includes('syntax error')).toBe(isBroken);
});

test('in a file that was broken already, only an error on a new line is reported', async () => {
  const { call } = await start({ 'a.py': 'x = 1\n  y = 2\n' });
  expect(await call('edit_file', { path: 'a.py', old_text: '1', new_text: '3' })).not.toContain('syntax error');
  expect(await call('write_file', { path: 'a.py', content: '    return x\n' })).toContain('syntax error');
});

test('read_file attaches an image', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000', 'hex');
  const { tools } = await start({ 'logo.png': png });
  const images: unknown[] = [];
  await tools(undefined, { attach: (image: unknown) => images.push(image) })('read_file', { path: 'logo.png' });
  expect(images).toEqual([{ mediaType: 'image/png', data: png.toString('base64') }]);
});

test('git mv points to plain mv', async ({ skip }) => {
  const { workspace, call } = await start({ 'a.py': '' });
  skip(workspace.sandbox === 'none');
  expect(await call('run_command', { command: 'git mv a.py b.py; ls' })).toMatch(/use plain mv/);
});
