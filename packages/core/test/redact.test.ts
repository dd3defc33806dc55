import { expect, test } from 'vitest';
import { clip, redactor, secretValues } from '../src/index.js';

test('secrets are found by name and inside URLs, and paths to secrets are not secrets', () => {
  const variables = {
    MY_API_KEY: 'dummy-key',
    DATABASE_URL: 'postgres://app:dummy-password@localhost/app',
    SSH_KEY_PATH: '/keys/id',
    MONKEY: 'capuchin-monkey',
  };
  expect(secretValues(variables)).toEqual(['dummy-key', 'dummy-password']);
});

test('a secret is hidden in plain and JSON spelling, and a short word is left alone', () => {
  const redact = redactor(['dummy"secret', 'admin']);
  expect(redact(`admin dummy"secret ${JSON.stringify('dummy"secret')}`)).toBe('admin [REDACTED] "[REDACTED]"');
});

test('clipping keeps both ends and splits no character', () => {
  expect(clip('😀'.repeat(20), 10)).toMatch(/^😀😀\n\[.*left out.*\]\n😀😀$/);
});

test.each([
  ['PGPASSWORD', 'dummy-1234'],
  ['MYSQL_PWD', 'dummy-1234'],
  ['GPG_PASSPHRASE', 'dummy-1234'],
  ['NPMTOKEN', 'dummy-1234'],
  ['SSHPASS', 'dummy-1234'],
  ['API_BEARER', 'dummy-1234'],
  ['DB_PASSWORD', 'xkqjzhwmplvd'],
  ['DB_PASSWORD', 'correcthorsebatterystaple'],
  ['SLACK_WEBHOOK_URL', 'https://hooks.example.test/dummy-1234'],
  ['DISCORD_WEBHOOK', 'https://hooks.example.test/dummy-1234'],
])('%s=%s is a secret', (name, value) => {
  expect(secretValues({ [name]: value })).toEqual([value]);
});

test.each([
  'Bearer dummy-0123456789ab',
  'host=db.example.test password=dummy-0123456789ab',
  'https://hooks.example.test/dummy-0123456789ab',
  'Authorization: Basic dummy-0123456789ab',
  'https://dummy-0123456789ab@git.example.test/a.git',
  'https://api.example.test/v1?access_token=dummy-0123456789ab&page=2',
])('the secret is found inside %s, whatever the name', (value) => {
  expect(secretValues({ SETTING: value })).toEqual(['dummy-0123456789ab']);
});

test.each([
  ['POSTGRES_PASSWORD', 'postgres'],
  ['DB_PASSWORD', 'Password'],
  ['SECRET_KEY', 'development'],
  ['DB_PASSWORD', 'db_password'],
  ['DATABASE_URL', 'postgres://postgres:postgres@localhost/app'],
  ['API_TOKEN', '${OTHER_TOKEN}'],
  ['LAST_PWD', '/home/me/project'],
  ['MAX_TOKENS', '10000000'],
  ['SSH_AUTH_SOCK', '/run/agent.sock'],
])('%s=%s is no secret', (name, value) => {
  expect(secretValues({ [name]: value })).toEqual([]);
});
