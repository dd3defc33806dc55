import { redactor } from '@signoff/core';
import { isSecret } from '@signoff/workspace';
import { expect, test } from 'vitest';
import { repository } from '../../../test/support/folder.js';
import { open, start } from './workspace/setup.js';

test.each([
  '.env~',
  'app/#.env#',
  '..env.swp',
  '.env.local.bak',
  '.env copy',
  'prod.env.orig',
  'id_rsa.old',
  '.secrets.yaml.swp',
])('the copy %s is a secret file', (name) => expect(isSecret(name, () => '')).toBe(true));

test.each(['.env.example~', 'environment.py~', 'notes.bak'])('%s is no secret file', (name) => {
  expect(isSecret(name, () => '')).toBe(false);
});

test.each(['auto', 'off'] as const)('git prints no line of a tracked .env (sandbox %s)', async (sandbox) => {
  const repo = repository({ '.env': 'HOST=dummy-first.internal\nPORT=1\n', 'a.txt': 'old\n' });
  repo.put('.env', 'HOST=dummy-second.internal\nPORT=1\n');
  repo.commit();
  repo.put('.env', 'HOST=dummy-third.internal\nPORT=1\n');
  repo.put('a.txt', 'new\n');
  const { sh } = await open(repo, { sandbox });
  const { output } = await sh(
    'git diff; git diff HEAD~1 | tr a-z A-Z; git log -p; git grep HOST HEAD; git show HEAD:.env; ' +
      'git diff --text HEAD~1 HEAD; git show HEAD~1:.env; git blame HEAD -- .env',
  );
  expect(output).toContain('+new');
  expect(output).not.toMatch(/dummy/i);
});

test("credentials in git's settings, and committed values that have since been changed, are redacted", async () => {
  const repo = repository({ '.env': 'API_KEY=dummy-committed-key\nPORT=1\n' });
  repo.put('.env', 'API_KEY=\n');
  repo.git('remote', 'add', 'origin', 'https://me:dummy-password-1@git.example.test/a.git');
  repo.git('remote', 'add', 'other', 'https://dummy-token-0123456789@git.example.test/a.git');
  repo.git('remote', 'add', 'short', 'https://me:dummy@git.example.test/a.git');
  repo.git('config', 'http.https://git.example.test/.extraheader', 'AUTHORIZATION: basic dummy-header-1');
  const { workspace, sh } = await open(repo);
  const { output } = await sh('git remote -v; cat .git/config; git show HEAD:.env | grep KEY');
  expect(redactor(workspace.secrets())(output)).toMatch(/git\.example\.test[^]*extraheader/);
  expect(redactor(workspace.secrets())(output)).not.toContain('dummy');
});

test('a .env that was committed once, and is ignored now, is not printed from the history', async () => {
  const repo = repository({ 'app/.env': 'API_KEY=dummy-old-key\nHOST=dummy.internal\n', 'app/a.txt': 'shown\n' });
  repo.git('rm', '-q', '--cached', 'app/.env');
  repo.put('.gitignore', '.env\n');
  repo.commit();
  repo.put('app/.env', 'API_KEY=\n');
  const { sh } = await open({ ...repo, root: repo.at('app') });
  const { output } = await sh('git log -p; git show HEAD~1:./.env');
  expect([output.includes('+shown'), output.includes('dummy')]).toEqual([true, false]);
});

test('a development password that is a word, or the name of the database, is not redacted', async () => {
  const env = 'DB_NAME=shop_local\nDB_PASSWORD=shop_local\nPGPASSWORD=postgres\nAPI_KEY=dummy-key-1\n';
  const { workspace } = await start({ '.env': env });
  expect(workspace.secrets()).toEqual(['dummy-key-1']);
});
