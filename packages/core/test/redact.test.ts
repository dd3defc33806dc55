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
