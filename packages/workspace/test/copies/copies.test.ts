import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { openWorkspace, type Tree } from '@signoff/workspace';
import { manyFiles, open, start } from '../workspace/setup.js';

const say = async (place: Tree, command: string) => (await place.exec(command, { timeoutMs: 120_000 })).output.trim();

describe.each([
  ['a bound copy', { sandbox: 'required' }, {}],
  ['an overlay', { sandbox: 'required' }, manyFiles(1001)],
  ['no sandbox', { sandbox: 'off' }, {}],
] as const)('with %s', (_how, options, more) => {
  beforeEach((context) => (options.sandbox === 'required' ? needs(context, 'bwrap') : undefined));

  test("a version has its own files, keeps what is done to it, and leaves the user's alone", async () => {
    const files = { 'a.txt': 'old', 'gone/b.txt': 'b', 'c.txt': 'c', '.gitignore': '*.gen', 'x.gen': 'generated' };
    const { repo, workspace, base, sh } = await start({ ...files, ...more }, options);
    await sh('printf new > a.txt; rm -r gone; mkdir added; touch added/d.txt');
    const now = await workspace.snapshot();
    await workspace.inVersion(base, async (place) => {
      expect(await say(place, 'pwd')).toBe(options.sandbox === 'off' ? place.root : repo.root);
      expect(await say(place, 'cat a.txt gone/b.txt x.gen; test -e added || echo " only"')).toBe('oldbgenerated only');
      await place.writeFile('a.txt', 'mutant');
      await place.writeFile('c.txt', null);
      await say(place, 'mkdir out; cp a.txt out/r.txt; echo changed > x.gen');
      expect(String(await place.readFile('out/r.txt'))).toBe('mutant');
      expect(await place.readFile('c.txt')).toBeUndefined();
      expect(await place.glob('{*,out/*,added/*}.txt')).toEqual(['a.txt', 'out/r.txt']);
      await expect(place.writeFile('../escape', 'x')).rejects.toThrow(/not inside/);
    });
    expect([await workspace.snapshot(), repo.read('x.gen'), repo.has('out')]).toEqual([now, 'generated', false]);
  });

  test.for(['path', 'finder'])("an editable install by %s imports the version's code", async (kind, context) => {
    needs(context, 'python3');
    const repo = repository({
      'src/pkg/__init__.py': 'from .inner import VALUE',
      'src/pkg/inner.py': 'VALUE = "old"',
      ...more,
    });
    execFileSync('python3', ['-m', 'venv', '--without-pip', repo.at('.venv')]);
    const site = `.venv/lib/${fs.readdirSync(repo.at('.venv/lib'))[0]}/site-packages`;
    repo.put(`${site}/pkg.pth`, kind === 'path' ? repo.at('src') : 'import __editable___pkg_finder');
    repo.put(
      `${site}/__editable___pkg_finder.py`,
      `import importlib.util, sys
class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, "${repo.at('src/pkg/__init__.py')}") if name == "pkg" else None
sys.meta_path.append(Finder)`,
    );
    const { workspace, base } = await open(repo, options);
    repo.put('src/pkg/inner.py', 'VALUE = "new"');
    const command = '.venv/bin/python -c "import pkg; print(pkg.VALUE)"';
    expect([await say(workspace, command), await workspace.inVersion(base, (place) => say(place, command))]).toEqual([
      'new',
      'old',
    ]);
  });

  test("workspace links lead to the version's packages, also from a symlinked node_modules", async () => {
    const repo = repository({
      '.gitignore': 'node_modules',
      'packages/lib/index.js': 'module.exports = "old"',
      'packages/app/a.js': '',
      ...more,
    });
    const modules = path.join(repo.outside, 'modules');
    repo.put('../modules/dep/index.js', 'module.exports = "dep"');
    fs.symlinkSync(modules, repo.at('node_modules'));
    fs.symlinkSync(repo.at('packages/lib'), path.join(modules, 'absolute'));
    fs.mkdirSync(repo.at('packages/app/node_modules/@my'), { recursive: true });
    fs.symlinkSync('../../../lib', repo.at('packages/app/node_modules/@my/lib'));
    const { workspace, base } = await open(repo, options);
    repo.put('packages/lib/index.js', 'module.exports = "new"');
    const command = `cd packages/app && node -p "['@my/lib', 'absolute', 'dep'].map((name) => require(name)).join()"`;
    expect([await say(workspace, command), await workspace.inVersion(base, (place) => say(place, command))]).toEqual([
      'new,new,dep',
      'old,old,dep',
    ]);
  });

  test("a monorepo's package still finds what lies above it", async () => {
    const below = Object.fromEntries(Object.entries(more).map(([name, content]) => [`apps/web/${name}`, content]));
    const repo = repository({ 'base.json': '"base"', 'apps/web/index.js': 'module.exports = "old"', ...below });
    fs.mkdirSync(repo.at('node_modules'));
    fs.symlinkSync('../apps/web', repo.at('node_modules/web'));
    const workspace = await openWorkspace(repo.at('apps/web'), options);
    const base = await workspace.snapshot();
    repo.put('apps/web/index.js', 'module.exports = "new"');
    expect(
      await workspace.inVersion(base, (place) => say(place, `node -p "require('../../base.json') + require('web')"`)),
    ).toBe('baseold');
  });
});
