import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { folder, repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { findProgram } from '../../../core/src/system/program.js';
import { openWorkspace } from '@signoff/workspace';
import { open, start } from '../workspace/setup.js';

afterEach(() => vi.unstubAllEnvs());
beforeEach((context) => needs(context, 'bwrap'));

async function listen(where: net.ListenOptions) {
  const server = net.createServer((socket) => socket.end()).listen(where);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address() as net.AddressInfo;
}
const connect = (to: object) => [process.execPath, '-e', `require('net').connect(${JSON.stringify(to)})`];

/** A home folder of the test's own. */
function fakeHome(files: Record<string, string>) {
  const home = folder(files);
  vi.stubEnv('HOME', home.root);
  vi.stubEnv('XDG_CACHE_HOME', undefined);
  return home;
}

function standInForBubblewrap(script: string) {
  const programs = folder({ bwrap: `#!/bin/sh\n${script}\nexec '${findProgram('bwrap')}' "$@"\n` });
  fs.chmodSync(programs.at('bwrap'), 0o755);
  vi.stubEnv('PATH', `${programs.root}:${process.env.PATH}`);
}

/** As bubblewrap before 0.11. */
const withoutOverlays = () =>
  standInForBubblewrap('case "$*" in *--overlay*) echo "Unknown option" >&2; exit 1;; esac');

describe.each(['bubblewrap', 'sandbox-runtime'] as const)('%s', (sandboxKind) => {
  const options = { sandbox: 'required', sandboxKind } as const;
  beforeEach((context) => (sandboxKind === 'sandbox-runtime' ? needs(context, 'rg') : undefined));

  test('only the workspace and a private temporary folder are writable', async () => {
    const repo = repository({ 'a.txt': 'a' });
    const dependencies = { 'node_modules/dep/index.js': 'dep', '.venv/pyvenv.cfg': 'venv' };
    for (const [name, content] of Object.entries(dependencies)) repo.put(name, content);
    const { workspace, sh, changed } = await open(repo, options);
    await sh(
      'echo b > a.txt; touch ../escaped "$TMPDIR/mine"; git tag moved; echo x | tee node_modules/dep/index.js .venv/pyvenv.cfg',
    );
    expect([workspace.sandbox, await changed()]).toEqual([sandboxKind, ['modified a.txt']]);
    expect([repo.has('../escaped'), repo.git('tag'), ...Object.keys(dependencies).map(repo.read)]).toEqual([
      false,
      '',
      'dep',
      'venv',
    ]);
    expect((await sh('test -e "$TMPDIR/mine" && git log --format=%s')).output).toBe('commit\n');
    expect((await workspace.checking(() => sh('test -e "$TMPDIR/mine"'))).exitCode).toBe(1);
  });

  test('secret files, credentials and run data are hidden, in other versions too', async () => {
    const home = fakeHome({
      '.ssh/id_test': 'HIDDEN',
      '.npmrc': 'HIDDEN',
      'runs/journal': 'HIDDEN',
      answers: 'HIDDEN',
      'open.txt': 'SEEN ',
    });
    vi.stubEnv('SIGNOFF_HOME', home.at('runs'));
    const files = {
      '.env': 'HIDDEN',
      'app/site.pem': 'PRIVATE KEY HIDDEN',
      '.env.example': 'SEEN ',
      'tests/key.pem': 'PRIVATE KEY SEEN',
    };
    const { workspace, base, sh } = await start(files, { ...options, hide: [home.at('answers')] });
    const command =
      'cat ~/.ssh/* ~/.npmrc ~/runs/* ~/answers ~/open.txt ../store/blobs/* .env app/* .env.example tests/* 2>/dev/null';
    expect((await sh(command)).output).toBe('SEEN SEEN PRIVATE KEY SEEN');
    const there = await workspace.inVersion(base, (place) => place.exec(command, { timeoutMs: 60_000 }));
    expect(there.output).toBe('SEEN SEEN PRIVATE KEY SEEN');
  });

  test("there is no network unless it is allowed, but a command's own server works", async () => {
    const { port } = await listen({ host: '127.0.0.1', port: 0 });
    const closed = await start({}, options);
    expect((await closed.sh(connect({ host: '127.0.0.1', port }))).exitCode).toBe(1);
    const own = `const net = require('net'), s = net.createServer((c) => c.end()).listen(0, '127.0.0.1', () => net.connect(s.address().port, '127.0.0.1', () => process.exit(5)))`;
    expect((await closed.sh([process.execPath, '-e', own])).exitCode).toBe(5);
    const allowed = await start({}, { ...options, allowNetwork: true });
    expect((await allowed.sh(connect({ host: '127.0.0.1', port }))).exitCode).toBe(0);
  });

  test("a socket of the host's cannot be reached, even where its folder can", async () => {
    const home = fakeHome({});
    await listen({ path: home.at('agent.sock') });
    expect((await (await start({}, { sandbox: 'off' })).sh(connect({ path: home.at('agent.sock') }))).exitCode).toBe(0);
    expect((await (await start({}, options)).sh(connect({ path: home.at('agent.sock') }))).exitCode).toBe(1);
  });

  test("the user's caches are read but never written", async () => {
    const home = fakeHome({ '.cache/tool/entry': 'cached' });
    const { sh } = await start({}, options);
    const { output } = await sh('cat ~/.cache/tool/entry; echo x > ~/.cache/tool/entry; touch ~/new');
    expect([output.slice(0, 6), home.read('.cache/tool/entry'), home.has('new')]).toEqual(['cached', 'cached', false]);
  });

  test('a place that the user names is writable for real, and credentials in it stay hidden', async () => {
    const home = fakeHome({ '.config/gh/hosts.yml': 'HIDDEN' });
    const repo = repository();
    repo.put('node_modules/dep/index.js', '');
    const { sh } = await open(repo, { ...options, writable: ['~/.config', '~/new/place', 'node_modules/dep'] });
    const { output } = await sh('touch ~/.config/a ~/new/place/b node_modules/dep/c; cat ~/.config/gh/* 2>/dev/null');
    expect(output).toBe('');
    expect([home.has('.config/a'), home.has('new/place/b'), repo.has('node_modules/dep/c')]).toEqual([
      true,
      true,
      true,
    ]);
  });

  const TOOLCHAINS = {
    pytest: ['pytest -q', { 'test_a.py': 'def test_a(tmp_path): pass' }, '1 passed'],
    uv: ['uv run python -c "print(6 * 7)"', { 'pyproject.toml': '[project]\nname = "a"\nversion = "1"\n' }, '42'],
    npm: ['npm test', { 'package.json': '{"scripts":{"test":"node -p 6*7"}}' }, '42'],
    pnpm: ['pnpm test', { 'package.json': '{"packageManager":"pnpm@9.1.0","scripts":{"test":"node -p 6*7"}}' }, '42'],
    go: ['go run .', { 'go.mod': 'module a\n', 'a.go': 'package main\nfunc main() { println(6 * 7) }' }, '42'],
    cargo: [
      'cargo test --lib',
      { 'Cargo.toml': '[package]\nname = "a"\nversion = "0.1.0"\n', 'src/lib.rs': '#[test] fn a() {}' },
      '1 passed',
    ],
  } as const;
  test.for(Object.entries(TOOLCHAINS))('%s works offline', async ([program, [command, files, expected]], context) => {
    needs(context, program);
    const { sh } = await start(files, options);
    expect(await sh(command)).toMatchObject({ exitCode: 0, output: expect.stringContaining(expected) });
  });
});

test("a linked worktree and a monorepo's package can use git and the outer files, but not change them", async () => {
  const repo = repository({ 'shared.txt': 'shared\n', '.env': 'HIDDEN', 'app/a.txt': '' });
  repo.git('worktree', 'add', '-q', '../linked');
  const workspace = await openWorkspace(path.join(repo.outside, 'linked/app'), { sandbox: 'required' });
  const command =
    'git log --format=%s; cat ../shared.txt ../.env; exec 2>/dev/null; git tag x || echo x > ../shared.txt || echo refused';
  expect((await workspace.exec(command, { timeoutMs: 60_000 })).output).toBe('commit\nshared\nrefused\n');
});

test('with no bubblewrap, auto warns and required refuses', async () => {
  const [repo, programs] = [repository(), folder()];
  fs.symlinkSync(findProgram('git')!, programs.at('git'));
  vi.stubEnv('PATH', programs.root);
  const workspace = await openWorkspace(repo.root);
  expect([workspace.sandbox, workspace.warnings]).toEqual(['none', [expect.stringMatching(/no sandbox.*install/)]]);
  await expect(openWorkspace(repo.root, { sandbox: 'required' })).rejects.toThrow(
    /required, but bubblewrap is not installed/,
  );
});

test('a bubblewrap with no overlays still shows another version at the same path', async () => {
  withoutOverlays();
  const { repo, workspace, base } = await start({ 'a.txt': 'old\n' }, { sandbox: 'required' });
  repo.put('a.txt', 'new\n');
  const { output } = await workspace.inVersion(base, (place) =>
    place.exec('pwd; cat a.txt; mkdir "$GOCACHE"', { timeoutMs: 60_000 }),
  );
  expect(output).toBe(`${repo.root}\nold\n`);
});

test("root can work in another user's checkout", async (context) => {
  if (process.getuid?.() !== 0) context.skip('needs root');
  const repo = folder({ 'a.txt': 'a' });
  for (const file of [repo.root, repo.at('a.txt')]) fs.chownSync(file, 1234, 1234);
  const { sh, changed } = await open(repo);
  await sh('echo b > a.txt; touch b.txt');
  expect(await changed()).toEqual(['modified a.txt', 'added b.txt']);
});

test('a write among dependencies or in the home folder succeeds, and no later command sees it', async () => {
  const home = fakeHome({ '.tool/state': 'old', '.ssh/id_test': 'HIDDEN' });
  const repo = repository({ 'app/package.json': '{}' });
  const installed = ['app/node_modules/dep/index.js', '.venv/pyvenv.cfg'];
  for (const file of installed) repo.put(file, 'old');
  const { workspace, base, sh } = await open(repo, { sandbox: 'required' });
  const files = `${installed.join(' ')} ~/.tool/state`;
  const write = `mkdir ~/.new app/node_modules/.new && printf new | tee ${files} >/dev/null && cat ${files}`;
  expect((await sh(`${write}; cat ~/.ssh/* 2>/dev/null`)).output).toBe('newnewnew');
  expect((await workspace.inVersion(base, (copy) => copy.exec(write, { timeoutMs: 60_000 }))).output).toBe('newnewnew');
  expect((await workspace.checking(() => sh(`cat ${files}`))).output).toBe('oldoldold');
  expect([home.read('.tool/state'), home.has('.new'), ...installed.map(repo.read)]).toEqual([
    'old',
    false,
    'old',
    'old',
  ]);
});

test('with no overlays, tools can still make folders of their own in the home folder and in node_modules', async () => {
  withoutOverlays();
  const home = fakeHome({ '.local/share/tool/state': 'old ', notes: 'seen', '.ssh/id_test': 'HIDDEN' });
  fs.symlinkSync('notes', home.at('link'));
  const repo = repository({ 'app/package.json': '{}' });
  repo.put('app/node_modules/dep/index.js', '');
  const { sh } = await open(repo, { sandbox: 'required' });
  const made = '~/.lint/a ~/.local/share/runner ~/.cache/new app/node_modules/.vitest/a';
  const { output } = await sh(`mkdir -p ${made} && cat ~/.local/share/tool/state ~/link ~/.ssh/* 2>/dev/null`);
  expect(output).toBe('old seen');
  expect([home.has('.lint'), home.has('.local/share/runner'), repo.has('app/node_modules/.vitest/a')]).not.toContain(
    true,
  );
});

test("where AppArmor stops bubblewrap, the warning has Ubuntu's steps", async () => {
  standInForBubblewrap('echo "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2; exit 1');
  const { warnings } = await openWorkspace(repository().root);
  expect(warnings).toEqual([expect.stringMatching(/no sandbox.*apparmor-profiles.*apparmor_parser -r/)]);
});
