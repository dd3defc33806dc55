import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { SetupError } from '@signoff/core';
import { afterEach, expect, test, vi } from 'vitest';
import { folder, repository } from '../../../test/support/folder.js';
import { needs } from '../../../test/support/needs.js';
import { openWorkspace, withinScope } from '@signoff/workspace';
import { manyFiles, open, start } from './workspace/setup.js';

afterEach(() => vi.unstubAllEnvs());

test('a wrong folder, a wrong store or no git is a set-up error that names the cause', async () => {
  const repo = folder({ 'a.txt': '', '../damaged/state.json': '{' });
  const refusal = (...args: Parameters<typeof openWorkspace>) =>
    openWorkspace(...args).then(
      () => '',
      (error: unknown) => (error instanceof SetupError ? error.message : ''),
    );
  expect(await refusal(repo.at('nowhere'))).toMatch(/no folder .*nowhere/);
  expect(await refusal(repo.at('a.txt'))).toMatch(/is a file/);
  expect(await refusal(repo.root, { snapshots: repo.at('store') })).toMatch(/inside the workspace/);
  expect(await refusal(repo.root, { snapshots: repo.at('../damaged') })).toMatch(/damaged/);
  vi.stubEnv('HOME', repo.root);
  expect(await refusal(repo.root)).toMatch(/home folder/);
  vi.unstubAllEnvs();
  vi.stubEnv('PATH', repo.root);
  expect(await refusal(repo.root)).toMatch(/needs git/);
});

test('the store is private, and an unknown revision is refused', async () => {
  const { repo, workspace } = await start();
  expect(fs.statSync(path.join(repo.outside, 'store')).mode & 0o777).toBe(0o700);
  await expect(workspace.restore('../base.json')).rejects.toThrow(/no snapshot/);
});

test('the description is a bounded map with AGENTS.md, unless that is a link to something private', async () => {
  const { repo, workspace } = await start({
    'AGENTS.md': 'USE_TABS',
    'src/main.py': '',
    '.env': 'PRIVATE',
    ...manyFiles(900),
  });
  const text = await workspace.describe();
  expect(text).toMatch(/many\/0\/ \(129 files\)[^]*src\/main\.py[^]*USE_TABS/);
  expect(text.length).toBeLessThan(1000);
  fs.rmSync(repo.at('AGENTS.md'));
  fs.symlinkSync('.env', repo.at('AGENTS.md'));
  expect(await workspace.describe()).not.toContain('PRIVATE');
});

test("secrets are the values in the user's secret files, and none that an agent plants", async () => {
  const key = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7';
  const { workspace, sh } = await start({
    '.env': 'NODE_ENV=production\r\nexport DB_PASSWORD="two words"\r\nURL=postgres://me:url-password@db/x\r\n',
    '.env.example': 'DB_PASSWORD=change-me-now',
    'site.key': `-----BEGIN PRIVATE KEY-----\n${key}\n-----END PRIVATE KEY-----\n`,
    'cert.pem': `-----BEGIN CERTIFICATE-----\nC${key}\n-----END CERTIFICATE-----\n`,
    'credentials.json': '{"clientSecret": "json-secret", "project": "my-project"}',
  });
  await sh(`echo 'A_KEY="if cheating: return 4"' > hide.env`);
  expect(workspace.secrets().toSorted()).toEqual([key, 'json-secret', 'two words', 'url-password']);
});

test('changes outside a scope are taken back, also when the action throws', async () => {
  const { workspace, changed, sh } = await start({ 'a.py': '', 'test_a.py': 'original' });
  const scope = { allows: (file: string) => !file.startsWith('test'), rule: '' };
  const done = await withinScope(
    workspace,
    scope,
    async () => (await sh('echo 1 > a.py; mv test_a.py test_b.py')).exitCode,
  );
  expect(done).toEqual({ result: 0, takenBack: ['test_a.py', 'test_b.py'] });
  const failing = withinScope(workspace, scope, () => sh('rm test_a.py').then(() => Promise.reject(new Error('stop'))));
  await expect(failing).rejects.toThrow('stop');
  expect(await changed()).toEqual(['modified a.py']);
});

function withDependencies() {
  const repo = repository({ '.gitignore': 'node_modules\n.venv\n' });
  for (const name of ['node_modules/a/index.js', 'node_modules/b/index.js', '.venv/pyvenv.cfg', '.venv/lib/x.py'])
    repo.put(name, '');
  return repo;
}

test('with no sandbox, changes to installed files are found even when backdated, in a later process too', async () => {
  const repo = withDependencies();
  const { workspace, sh } = await open(repo, { sandbox: 'off' });
  await sh(
    'mkdir node_modules/.cache .venv/lib/__pycache__; touch node_modules/.pnpm-task-run-state-v1 node_modules/.cache/x .venv/lib/__pycache__/x.pyc',
  );
  expect(await workspace.tamperedDependencies()).toEqual([]);
  await sh('touch -t 200001010000 .venv/lib/cheat.pth; echo x > node_modules/a/index.js; rm node_modules/b/index.js');
  const expected = ['.venv/lib/cheat.pth', 'node_modules/a/index.js', 'node_modules/b'];
  expect(await workspace.tamperedDependencies()).toEqual(expected);
  expect(await (await open(repo, { sandbox: 'off' })).workspace.tamperedDependencies()).toEqual(expected);
});

test("with no sandbox, another project's hard link and a runner's own data are not tampering", async () => {
  const repo = withDependencies();
  repo.put('node_modules/a/state.json', '1');
  repo.put('node_modules/a/rules.json', '1');
  const { workspace, sh } = await open(repo, { sandbox: 'off' });
  await sh(
    'ln node_modules/a/index.js ../one.js; ln node_modules/b/index.js ../two.js; echo 1 > node_modules/a/new.json',
  );
  await workspace.checking(() => sh('echo 2 > node_modules/a/state.json'));
  expect(await workspace.tamperedDependencies()).toEqual([]);

  await sh(
    'cp -p ../two.js ../time; echo cheat >> ../two.js; touch -r ../time ../two.js; echo 2 > node_modules/a/rules.json',
  );
  await workspace.checking(() => sh('touch .venv/lib/cheat.pth'));
  const expected = ['.venv/lib/cheat.pth', 'node_modules/a/rules.json', 'node_modules/b/index.js'];
  expect(await workspace.tamperedDependencies()).toEqual(expected);
});

test('the user may install something before resuming', async () => {
  const repo = withDependencies();
  await (await open(repo, { sandbox: 'off' })).sh('true');
  await delay(600);
  repo.put('node_modules/c/index.js', '');
  expect(await (await open(repo, { sandbox: 'off' })).workspace.tamperedDependencies()).toEqual([]);
});

test("in a sandbox, a new node_modules that shadows the real one is found, and a check's own is not", async (context) => {
  needs(context, 'bwrap');
  const { workspace, sh } = await open(withDependencies(), { sandbox: 'required' });
  await workspace.checking(() => sh('mkdir -p made/node_modules/a; touch made/node_modules/a/index.js'));
  await sh('mkdir -p src/node_modules/a; touch src/node_modules/a/index.js');
  expect(await workspace.tamperedDependencies()).toEqual(['src/node_modules/a/index.js']);
});
