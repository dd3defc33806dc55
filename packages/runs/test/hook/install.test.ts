import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { hookSettingsFile, installHook, uninstallHook } from '../../src/index.js';
import { hooked } from './support.js';

const grouped = (command: string, timeout: number) => [{ hooks: [{ type: 'command', command, timeout }] }];

test.for([
  ['claude', '.claude/settings.json', { hooks: { Stop: grouped('signoff hook claude', 600) } }],
  ['codex', '.codex/hooks.json', { hooks: { UserPromptSubmit: grouped('signoff hook codex', 600) } }],
  ['gemini', '.gemini/settings.json', { hooks: { AfterAgent: grouped('signoff hook gemini', 600_000) } }],
  ['cursor', '.cursor/hooks.json', { version: 1, hooks: { stop: [{ command: 'signoff hook cursor', timeout: 600 }] } }],
] as const)(
  '%s: installing twice changes nothing, and uninstalling leaves nothing',
  async ([agent, name, settings]) => {
    const w = hooked({ 'src/a.txt': '' });
    const file = hookSettingsFile(agent, w.at('src'));
    expect([file, hookSettingsFile(agent, undefined)]).toEqual([w.at(name), path.join(w.home, name)]);
    expect([await installHook(agent, file, 'signoff'), await installHook(agent, file, 'signoff')]).toEqual([
      true,
      false,
    ]);
    expect(JSON.parse(w.read(name))).toMatchObject(settings);
    expect([await uninstallHook(agent, file), await uninstallHook(agent, file)]).toEqual([true, false]);
    expect(w.has(path.dirname(name))).toBe(false);
  },
);

test("the user's comments, layout, permissions and link are kept", async () => {
  const mine = '\ufeff{\r\n\t// Mine.\r\n\t"theme": "dark"\r\n}\r\n';
  const w = hooked({ 'dotfiles.json': mine });
  fs.chmodSync(w.at('dotfiles.json'), 0o600);
  const link = path.join(w.home, 'settings.json');
  fs.symlinkSync(w.at('dotfiles.json'), link);
  await installHook('gemini', link, 'signoff');
  expect(w.read('dotfiles.json')).toMatch(/Mine\.[^]*\r\n\t\t"AfterAgent"/);
  await uninstallHook('gemini', link);
  expect([w.read('dotfiles.json'), fs.statSync(link).mode & 0o777]).toEqual([mine, 0o600]);
});

test("a path that has moved is corrected, and the user's hook in the same group outlives ours", async () => {
  const [mine, old] = [{ command: 'echo mine' }, { command: '/old/node /old/cli.js hook claude', timeout: 90 }];
  const w = hooked({ 'settings.json': JSON.stringify({ hooks: { Stop: [{ hooks: [mine, old] }] } }) });
  await installHook('claude', w.at('settings.json'), 'signoff');
  expect(parse(w.read('settings.json')).hooks.Stop).toEqual([
    { hooks: [mine, { command: 'signoff hook claude', timeout: 90 }] },
  ]);
  await uninstallHook('claude', w.at('settings.json'));
  expect(JSON.parse(w.read('settings.json'))).toEqual({ hooks: { Stop: [{ hooks: [mine] }] } });
});

test.for([
  ['{ "a": 1,, }', /line 1/],
  ['[]', /one JSON object/],
  ['{ "hooks": { "Stop": {} } }', /a list for each event/],
] as const)('%s is refused, and left as it is', async ([text, cause]) => {
  const w = hooked({ 'settings.json': text });
  await expect(installHook('claude', w.at('settings.json'), 'signoff')).rejects.toThrow(cause);
  expect(w.read('settings.json')).toBe(text);
});
