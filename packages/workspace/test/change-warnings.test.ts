import { expect, test } from 'vitest';
import { start } from './workspace/setup.js';

const PNG = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d, 0, 0, 0, 1, 0xff, 0]);

test('binary and secret files, ignored new files and edits to the rules are named', async () => {
  const { repo, workspace, base, call } = await start({ '.gitignore': 'lib/\n', 'AGENTS.md': 'Be careful.\n' });
  for (const file of ['.github/workflows/ci.yml', 'signoff.json', 'AGENTS.md', 'calc.py', 'deploy.env'])
    repo.put(file, '{}\n');
  repo.put('logo.png', PNG);
  await call('write_file', { path: 'lib/ops.py', content: 'X = 1\n' });
  expect(await workspace.warningsAbout!(base, await workspace.snapshot())).toEqual([
    'The change edits what CI and commit hooks run: .github/workflows/ci.yml.',
    "The change edits Signoff's settings: signoff.json.",
    "The change edits agents' instructions: AGENTS.md.",
    'The change has binary files, which reviewers cannot judge: logo.png.',
    'The change has secret files, which reviewers are not shown: deploy.env.',
    'Git ignores these new files, so a clean clone will lack them: lib/ops.py.',
  ]);

  repo.git('add', '-f', 'lib/ops.py');
  expect((await workspace.warningsAbout!(base, await workspace.snapshot())).join()).not.toContain('lib/ops.py');
});
