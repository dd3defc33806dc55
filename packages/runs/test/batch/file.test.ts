import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { folderQueues, jobOf } from '../../src/batch/job.js';
import { readBatchFile } from '../../src/index.js';

const line = (fields: object = {}) => JSON.stringify({ id: 'a', repo: 'app', task: 'Mend the café.', ...fields });

async function read(content: string | Buffer) {
  const place = folder({ 'jobs.jsonl': content, 'app/lib/x': '', 'other/x': '' });
  fs.symlinkSync(place.at('app'), place.at('link'));
  return { ...place, lines: (await readBatchFile(place.at('jobs.jsonl'))).lines };
}
const faultsOf = (content: string | Buffer) =>
  read(content).then(
    () => 'accepted',
    (error) => error.message,
  );

const two = `${line()}\n${line({ id: 2 })}\n`;
test.for([
  ['a BOM, CRLF and blank lines', `\ufeff\r\n${two.replaceAll('\n', '\r\n \t\r\n')}`],
  ['CR alone, and no last line end', two.trim().replace('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${two}`, 'utf16le')],
  ['Windows-1252', Buffer.from(two, 'latin1')],
  ['two files joined', `\ufeff${line()}\n\ufeff${line({ id: '2' })}\n`],
  ['comments', `# Tonight\n${two}// ${line({ id: 'later' })}\n`],
  ["a table's empty cells", `${line({ ref: '', base: null, maxRounds: null })}\n${line({ id: 2, kind: '' })}`],
] as const)('a file with %s gives the same jobs', async ([, content]) => {
  const { lines, at } = await read(content);
  const job = { kind: 'run', task: 'Mend the café.', source: { folder: at('app') }, settings: {} };
  expect(lines).toMatchObject([
    { id: 'a', ...job },
    { id: '2', ...job },
  ]);
});

test('a line takes any kind of job and any setting', async () => {
  const { lines } = await read(line({ task: undefined, command: 'gen-tests', file: 'x.py', minKilled: 0.5 }));
  expect(lines).toMatchObject([{ kind: 'gen-tests', file: 'x.py', settings: { minKilled: 0.5 } }]);
});

test('every fault is named with its line, counting blank ones', async () => {
  const faults = await faultsOf(
    [line(), '', line(), '{"id": "b",}', line({ id: 'c', maxRound: 3 }), line({ id: undefined }), '7'].join('\r\n'),
  );
  expect(faults.split('\n')).toEqual([
    expect.stringContaining('line 3: duplicate id "a": line 1'),
    expect.stringContaining('line 4: not valid JSON'),
    expect.stringContaining('line 5: unknown key "maxRound". Did you mean "maxRounds"?'),
    expect.stringContaining('line 6: "id": missing'),
    expect.stringContaining('line 7: expected one object'),
    'No job was run.',
  ]);
});

test.for([
  [line({ task: ' ' }), 'task is empty'],
  [line({ task: undefined }), 'needs "task"'],
  [line({ kind: 'fix' }), 'takes no "task"'],
  [line({ kind: 'build' }), 'needs "language"'],
  [line({ kind: 'verify', task: undefined, repo: 'https://git.example/a' }), 'Give "base"'],
  [line({ id: 'a\u001b[2J' }), 'control character'],
  [line({ ref: 'main' }), '"ref" needs a git URL'],
  [line({ repo: 'https://git.example/a', ref: '--upload-pack=touch' }), 'expected a branch'],
  [line({ repo: 'https://git.example/a', ref: 'main:refs/heads/x' }), 'expected a branch'],
  [line({ repo: 'https://git.example/a#main' }), 'as "ref"'],
  [line({ repo: 'ftp://git.example/a' }), 'starts with one of'],
  [`[${line()}]`, 'JSON array'],
  ['\n\n', 'has no jobs'],
  ['PK\0\0', 'is not text'],
] as const)('%s is refused', async ([content, words]) => {
  expect(await faultsOf(content)).toContain(words);
});

test.for([
  '{"repo": https://me:hunter2secret@git.example/a}',
  line({ repo: 'https://me:hunter2secret/x@git.example/a' }),
  line({ repo: 'https://me:hunter2secret#x@git.example/a' }),
  line({ repo: 'https://first.last:/hunter2secret@git.example/a' }),
  line({ repo: 'https:/me:hunter2secret@git.example/a' }),
])('a password is not quoted in the complaint about %s', async (content) => {
  const faults = await faultsOf(content);
  expect(faults).toContain('line 1');
  expect(faults).not.toContain('hunter2');
});

test('a git URL is told from a folder, and kept apart from its login', async () => {
  const repos = ['https://me:p%40ss@git.example/a.git', 'ssh://git@git.example/a', 'git@git.example:a.git', 'ext::sh'];
  const { lines, root } = await read(repos.map((repo, id) => line({ id, repo })).join('\n'));
  expect(lines.map(({ source }) => source)).toEqual([
    { url: 'https://git.example/a.git', login: { username: 'me', password: 'p@ss' } },
    { url: repos[1] },
    { url: repos[2] },
    { folder: path.join(root, 'ext::sh') },
  ]);
});

test('jobs share a queue when their folders are one, by any name, or hold one another', async () => {
  const repos = ['app/lib', 'other', 'link', 'app2', './app/', 'https://git.example/a', 'https://git.example/a'];
  const { lines } = await read(repos.map((repo, id) => line({ id, repo })).join('\n'));
  const queues = folderQueues(lines.map((each) => jobOf(each, 'b', {})));
  expect(queues.map((queue) => queue.map(({ id }) => id).join())).toEqual(['0,2,4', '1', '3', '5', '6']);
});

test('jobs in one folder need not wait for each other if all are isolated', async () => {
  const fields = [{ isolate: true }, { branch: 'b' }, { repo: 'other', isolate: true }, { repo: 'other' }];
  const { lines } = await read(fields.map((each, id) => line({ id, ...each })).join('\n'));
  const queues = folderQueues(lines.map((each) => jobOf(each, 'b', {})));
  expect(queues.map((queue) => queue.map(({ id }) => id).join())).toEqual(['0', '1', '2,3']);
});

test.for([
  ['a 40 MB file', () => Buffer.alloc(40e6, '\n'), /limit of 32 MB/],
  ['a line of 2 MB', () => line({ task: 'x'.repeat(2e6) }), /line 1: .*limit of 1 MB/],
  ['deep nesting', () => `{"checks":${'['.repeat(100_000)}`, /line 1: .*nested more than 32/],
  ['too many jobs', () => '{}\n'.repeat(50_001), /limit of 50000 jobs/],
] as const)('%s is refused', async ([, content, limit]) => {
  expect(await faultsOf(content())).toMatch(limit);
});
