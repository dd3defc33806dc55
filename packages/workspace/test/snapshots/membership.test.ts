import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { repository } from '../../../../test/support/folder.js';
import { manyFiles, open, programFor, start } from '../workspace/setup.js';

test('a file stays in revisions when it becomes ignored', async () => {
  const { repo, changed, call } = await start();
  await call('write_file', { path: 'a.py', content: '1' });
  repo.put('.gitignore', 'a.py');
  expect(await changed()).toEqual(['added .gitignore', 'added a.py']);
});

test("a user's ignored file does not look new when its rule goes, so undo leaves it", async () => {
  const { repo, workspace, base, changed, sh } = await start({ '.gitignore': 'notes.txt', 'notes.txt': 'mine' });
  await sh('rm .gitignore');
  expect(await changed()).toEqual(['deleted .gitignore']);
  await workspace.restore(base);
  expect(repo.read('notes.txt')).toBe('mine');
});

test('what an agent does to ignored files is reviewed and can be undone', async () => {
  const ignored = { 'a.local': 'a', 'b.local': 'b', 'c.local': 'c', 'dist/x.js': 'x' };
  const { repo, workspace, base, changed, sh, call } = await start({ '.gitignore': '*.local\ndist\n', ...ignored });
  await call('edit_file', { path: 'a.local', old_text: 'a', new_text: 'A' });
  await call('write_file', { path: 'dist/new.js', content: 'n' });
  await sh('echo B > b.local; rm c.local; echo d > d.local; echo X > dist/x.js');
  expect(await changed()).toEqual([
    'modified a.local',
    'modified b.local',
    'deleted c.local',
    'added d.local',
    'added dist/new.js',
    'modified dist/x.js',
  ]);
  await (await open(repo)).workspace.restore(base);
  expect(Object.keys(ignored).map(repo.read)).toEqual(Object.values(ignored));
  expect([repo.has('d.local'), repo.has('dist/new.js'), await workspace.snapshot()]).toEqual([false, false, base]);
});

test("the user's own changes to ignored files make no revision", async () => {
  const { repo, changed } = await start({ '.gitignore': '*.local\n', 'a.local': 'a' });
  repo.put('a.local', 'b');
  repo.put('new.local', 'b');
  expect(await changed()).toEqual([]);
});

test('ignored tests and runner settings are inside revisions, whoever makes them', async () => {
  const files = {
    '.gitignore': 'conftest.py\npytest.ini\nprivate/\ndist\n',
    'private/test_a.py': '',
    'dist/a.test.js': '',
  };
  const { repo, workspace, base, changed, sh } = await start(files);
  expect(await workspace.filesAt(base)).toEqual(['.gitignore', 'private/test_a.py']);
  repo.put('pytest.ini', '');
  await sh('touch private/conftest.py');
  await workspace.checking(() => sh('touch conftest.py'));
  expect(await changed()).toEqual(['added conftest.py', 'added private/conftest.py', 'added pytest.ini']);
});

test("a check's leftovers are no change, in a later process too, until an agent edits one", async () => {
  const { repo, workspace, sh } = await start({
    'a.py': '',
    'make.sh': 'mkdir -p tests; echo $RANDOM | tee one.txt two.txt tests/out.txt',
  });
  await workspace.checking(() => sh('bash make.sh'));
  await workspace.checking(() => sh('bash make.sh'));
  const later = await open(repo);
  await later.sh('bash make.sh');
  expect(await later.changed()).toEqual([]);
  await later.call('write_file', { path: 'one.txt', content: 'mine' });
  await later.sh('echo mine >> two.txt');
  expect(await later.changed()).toEqual(['added one.txt', 'added two.txt']);
});

test('a check that rewrites source makes a revision, and one that rewrites an old report does not', async () => {
  const repo = repository({ 'a.py': '1', '.gitignore': 'state.db' });
  for (const name of ['junit.xml', 'tests/state.db']) repo.put(name, 'old');
  const { workspace, changed, sh } = await open(repo);
  await workspace.checking(() => sh('echo new | tee a.py junit.xml tests/state.db'));
  expect(await changed()).toEqual(['modified a.py']);
});

test("caches, reports and ignored build output from the coder's commands are no change, but its own build/ files are", async () => {
  const build =
    'mkdir -p dist htmlcov __pycache__ a.egg-info; touch dist/a.js htmlcov/i.html __pycache__/a.pyc a.egg-info/x .coverage coverage.xml';
  const { changed, sh } = await start({ 'make.sh': build, '.gitignore': 'dist' });
  await sh('sh make.sh && cat dist/a.js > /dev/null');
  expect(await changed()).toEqual([]);
  await sh('mkdir -p tools/build && echo 1 > tools/build/generate.py');
  expect(await changed()).toEqual(['added tools/build/generate.py']);
});

test.each(['build', 'coverage', 'out', 'src/dist', 'htmlcov'])(
  'source that a script writes under %s/ is in the change',
  async (name) => {
    const { changed, sh } = await start({
      'make.sh': `mkdir -p ${name}; cd ${name}; echo 1 | tee ops.py ops.js lcov.info`,
    });
    await sh('sh make.sh');
    expect(await changed()).toEqual([`added ${name}/ops.js`, `added ${name}/ops.py`]);
  },
);

test('a page that a script writes under coverage/ is in the change, and one that the tests write is not', async () => {
  const { workspace, changed, sh } = await start({ 'make.sh': 'mkdir -p $1; cd $1; echo 1 | tee a.html a.css' });
  await workspace.checking(() => sh('sh make.sh coverage'));
  await sh('sh make.sh coverage; sh make.sh "app/cov"erage');
  expect(await changed()).toEqual(['added app/coverage/a.css', 'added app/coverage/a.html']);
});

test('in an ignored build folder, source is in the change unless a build could have made it', async () => {
  const make = 'mkdir -p build; cp a.py build/a.py; echo 2 > build/ops.py; echo 3 > build/bundle.js';
  const { changed, sh } = await start({ 'make.sh': make, 'a.py': '1', '.gitignore': 'build/' });
  await sh('sh make.sh');
  await sh('cd build && echo 4 > mine.js');
  expect(await changed()).toEqual(['added build/mine.js', 'added build/ops.py']);
});

test('source that appears or is rewritten during a check is in the change', async () => {
  const { workspace, base, changed, sh, call } = await start({ '.gitignore': 'build/' });
  await call('write_file', { path: 'build/ops.py', content: 'shown' });
  await workspace.checking(() => sh('echo swapped | tee build/ops.py helper.py out.txt'));
  expect(await changed()).toEqual(['added build/ops.py', 'added helper.py']);
  expect(await workspace.diff(base, await workspace.snapshot())).not.toContain('shown');
});

test('installed dependencies and large ignored folders are not looked through', async () => {
  const files = { '.gitignore': 'many', 'node_modules/a/a.test.js': '', 'env/pyvenv.cfg': '', 'env/test_a.py': '' };
  const repo = repository();
  for (const [name, content] of Object.entries({ ...files, ...manyFiles(2100), 'many/test_a.py': '' }))
    repo.put(name, content);
  const { workspace, base } = await open(repo);
  expect(await workspace.filesAt(base)).toEqual(['.gitignore']);
});

test('a marker file cannot hide new files in a source folder', async () => {
  const { changed, sh } = await start({ 'tests/test_a.py': '' });
  await sh('touch tests/pyvenv.cfg tests/conftest.py');
  expect(await changed()).toContain('added tests/conftest.py');
});

test.each([
  ['check', 'workspace.checking(run)', ['added mine.py']],
  ['command', 'run()', ['added left.txt', 'added mine.py', 'modified notes.local']],
])('after a kill in the middle of a %s, its files are still put down to it', async (_kind, call, expected) => {
  const repo = repository({ '.gitignore': '*.local', 'notes.local': 'mine' });
  const command = 'echo x > notes.local; echo x > left.txt; sleep 100';
  const body = `const run = () => workspace.exec('${command}', { timeoutMs: 100000 }); await ${call};`;
  const { base } = await open(repo);
  const child = spawn(process.execPath, [programFor(repo, {}, body)], { stdio: 'inherit' });
  await vi.waitUntil(() => repo.has('left.txt'), { timeout: 60_000, interval: 20 });
  child.kill('SIGKILL');
  await once(child, 'exit');
  repo.put('mine.py', '');
  expect(await (await open(repo)).changed(base)).toEqual(expected);
});

test('two processes can take turns with one store', async () => {
  const one = await start();
  const other = await open(one.repo);
  await other.workspace.checking(() => other.sh('touch left.txt'));
  expect(await one.changed()).toEqual([]);
});
