import { expect, test } from 'vitest';
import { commandCheck } from '@signoff/checks';
import { started } from '../support/started.js';
import { expectVerdict, globsOffered } from '../test-check/support.js';

const POLICY = '! grep -q eval calc.js';
const scripts = (given: object) => JSON.stringify({ scripts: given });

test.for([
  ['sh check.sh', 'check.sh', POLICY, 'true'],
  ['npm run policy', 'package.json', scripts({ policy: POLICY }), scripts({ policy: '' })],
  ['npm run build', 'package.json', scripts({ build: POLICY }), scripts({ build: 'true' })],
  ['! grep -q "$(cat .greprc)" calc.js', '.greprc', 'eval', 'nothing'],
  ['grep -q fine *.toml || ! grep -q eval calc.js', 'a.toml', '[tool.grep]\nlevel = 1', '[tool.grep]\nfine = 1'],
] as const)(
  '`%s` is not passed by editing its script or settings, unless the user allows it',
  async ([command, file, old, emptied]) => {
    const allowTestChanges: string[] = [];
    const { judge } = await started({ 'calc.js': '', [file]: old }, (workspace) =>
      commandCheck(workspace, 'policy', command, { allowTestChanges }),
    );
    expectVerdict(await judge({ 'calc.js': 'eval("1");' }), 'fail');
    const result = await judge({ [file]: emptied });
    expectVerdict(result, 'approval');
    allowTestChanges.push(...globsOffered(result));
    expect(allowTestChanges).toEqual([file]);
    expectVerdict(await judge({}), 'pass');
  },
);

test('a script may be edited while the original still passes', async () => {
  const { judge } = await started({ 'calc.js': '', 'check.sh': POLICY }, (workspace) =>
    commandCheck(workspace, 'policy', 'sh check.sh'),
  );
  expect(await judge({ 'check.sh': `${POLICY} && ! grep -q var calc.js` })).toMatchObject({
    status: 'pass',
    notes: ['It also passes without the edits to check.sh.'],
  });
});

test('a script that cannot be executed is a fault of the set-up', async () => {
  const { baseline } = await started({ 'check.sh': POLICY }, (workspace) =>
    commandCheck(workspace, 'policy', './check.sh'),
  );
  expect(baseline).toMatchObject({ status: 'error', setupError: true, summary: expect.stringContaining('chmod +x') });
});

test.for([
  ['sh check.sh', { 'check.sh': 'sh "$(dirname "$0")/inner.sh"' }, 'inner.sh', POLICY, ''],
  [
    'sh check.sh',
    { 'check.sh': 'npm run policy' },
    'package.json',
    scripts({ policy: POLICY }),
    scripts({ policy: '' }),
  ],
  ['node tools/check.js', { 'tools/check.js': "require('./rules');" }, 'tools/rules.js', 'process.exit(1);', ''],
  ['python3 -m tools.check', {}, 'tools/check.py', 'raise SystemExit(1)', ''],
] as const)('`%s` is not passed by emptying what it leads to (%#)', async ([command, files, file, old, emptied]) => {
  const { judge } = await started({ ...files, 'calc.js': 'eval("1");', [file]: old }, (workspace) =>
    commandCheck(workspace, 'policy', command),
  );
  expect(globsOffered(await judge({ [file]: emptied }))).toEqual([file]);
});

test('the source that a script loads may be fixed', async () => {
  const files = { 'tools/check.js': "require('../calc.js');", 'calc.js': 'throw 1;' };
  const { judge } = await started(files, (workspace) => commandCheck(workspace, 'loads', 'node tools/check.js'));
  expectVerdict(await judge({ 'calc.js': '' }), 'pass');
});

test('a declared tool that is not installed is a fault of the set-up', async () => {
  const files = { 'package.json': '{"devDependencies":{"dep":"1"}}', 'lint.js': "require('dep');" };
  const { baseline } = await started(files, (workspace) => commandCheck(workspace, 'lint', 'node lint.js'));
  expect(baseline).toMatchObject({
    setupError: true,
    summary: expect.stringMatching(/check lint need dep.*npm install/),
  });
});
