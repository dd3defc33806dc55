import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { type Seen, shell, write } from '../../../test/support/endpoint.js';
import { NODE, greenProject } from '../../../test/support/samples.js';

const POEM = 'one\ntwo\nthree\nfour\nfive\n';
const QUICK = ['--no-tests', '--no-review'];
/** A coder that runs the command that its task or guidance has in backticks. */
const obliging = ({ body, text }: Seen) =>
  body.messages.at(-1)?.role === 'tool' ? 'Did it.' : shell([...text.matchAll(/DO `(.*?)`/g)].at(-1)![1]!);
const task = (command: string) => `Edit the poem. DO \`${command}\``;

describe('--isolate', () => {
  test("it tests the copy's code, also through a workspace link, while the user breaks and verifies their own", async () => {
    const files = { ...greenProject, '.gitignore': 'node_modules\n', 'lib/index.js': NODE.buggy, 'calc.js': '' };
    const meanwhile = async () => {
      w.put('lib/index.js', 'half a thought (');
      expect((await w.start(['verify', '--test', 'true'])).code).toBe(0);
      return write('lib/index.js', NODE.good);
    };
    const w = await world(files, { coder: [meanwhile, 'Done.'] });
    w.put('calc.js', "export * from 'lib/index.js';\n");
    fs.mkdirSync(w.at('node_modules'));
    fs.symlinkSync(w.at('lib'), w.at('node_modules/lib'));
    const { json } = await w.signoff('fix', '--isolate', '--no-review');
    expect(json).toMatchObject({ status: 'finished', changedFiles: ['lib/index.js'] });
    expect(fs.existsSync(path.join(w.home, 'runs', json.runId, 'copy'))).toBe(false);

    const refused = await w.start(['apply', 'last']);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/Nothing was applied[^]*lib\/index\.js/) });
    expect(w.read('lib/index.js')).toBe('half a thought (');
  });

  test('with another agent it names what it could only link to', async () => {
    const w = await world({ '.gitignore': 'data/\n' });
    w.put('data/.git/HEAD', '');
    const { stderr } = await w.signoff('run', 'Go.', '--isolate', '--agent', 'cmd:touch new.txt', ...QUICK);
    expect(stderr).toContain('The copy only links to data');
  });

  test('apply merges, says what was not tested, brings in only what is new after a resume, and can be undone', async () => {
    const w = await world({ 'poem.txt': POEM, 'old.txt': 'old\n' }, { coder: obliging });
    await w.signoff('run', task('sed -i s/one/ONE/ poem.txt; rm old.txt'), '--isolate', ...QUICK);
    w.put('poem.txt', POEM.replace('five', 'mine'));
    const { json } = await w.start(['apply', 'last', '--json']);
    expect(json).toMatchObject({ signedOff: true, applied: ['old.txt', 'poem.txt'], merged: ['poem.txt'] });
    expect(json.warnings).toEqual([expect.stringContaining('not the files that were tested')]);

    await w.signoff('resume', 'last', '--message', task('head -1 poem.txt > new.txt'));
    expect((await w.start(['apply', 'last', '--json'])).json.applied).toEqual(['new.txt']);
    expect([w.read('poem.txt'), w.read('new.txt')]).toEqual(['ONE\ntwo\nthree\nfour\nmine\n', 'ONE\n']);
    expect((await w.start(['undo', 'last'])).code).toBe(0);
    expect([w.git('status', '--porcelain'), w.read('poem.txt')]).toEqual([
      ' M poem.txt\n',
      POEM.replace('five', 'mine'),
    ]);

    await w.start(['apply', 'last']);
    w.git('checkout', 'old.txt');
    expect((await w.start(['apply', 'last', '--json'])).json.applied).toEqual(['old.txt']);
  });
});

describe('--branch', () => {
  async function withIdentity() {
    const w = await world({ 'poem.txt': POEM }, { coder: obliging });
    w.git('config', 'user.name', 'Me');
    w.git('config', 'user.email', 'me@example.com');
    return w;
  }

  test('a sign-off is one commit on HEAD, and nothing is written but objects and that ref', async () => {
    const w = await withIdentity();
    w.put('poem.txt', `${POEM}draft\n`);
    const gitFiles = () => {
      const names = fs.readdirSync(w.at('.git'), { recursive: true, encoding: 'utf8' });
      const files = names.filter((name) => !name.startsWith('objects') && fs.statSync(w.at(`.git/${name}`)).isFile());
      return Object.fromEntries(files.map((name) => [name, w.read(`.git/${name}`)]));
    };
    const before = gitFiles();
    const flags = ['--branch', 'poem', '--test', 'true'];
    const { json, stderr } = await w.signoff('run', task('echo six >> poem.txt'), ...flags);
    expect(stderr).toContain('uncommitted work is left out');
    expect(gitFiles()).toEqual({ ...before, 'refs/heads/poem': `${json.branch.commit}\n` });
    expect([w.git('show', 'poem:poem.txt'), w.read('poem.txt')]).toEqual([`${POEM}six\n`, `${POEM}draft\n`]);
    expect(w.git('log', '--format=%an: %s%n%b', 'HEAD..poem')).toMatch(
      /^Me: Edit the poem\n[^]*- tests: .*\n- reviewer: approved/,
    );
    expect(await w.signoff('run', 'Again.', ...flags)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('branch poem already'),
    });
  });

  test('with no sign-off there is no branch, and apply says so', async () => {
    const w = await withIdentity();
    const flags = ['--branch', 'poem', '--test', 'test -f poem.txt', '--max-rounds', '1'];
    expect((await w.signoff('run', task('rm poem.txt'), ...flags)).code).toBe(1);
    expect([w.git('branch', '--list', 'poem'), w.has('poem.txt')]).toEqual(['', true]);
    expect((await w.start(['apply', 'last'])).stderr).toContain('was not signed off');
  });
});
