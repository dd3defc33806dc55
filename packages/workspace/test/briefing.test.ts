import { describe, expect, test } from 'vitest';
import { local, openWorkspace, outline } from '@signoff/workspace';
import { repository } from '../../../test/support/folder.js';
import { start } from './workspace/setup.js';

const many = (count: number, name: (index: number) => string) => Array.from({ length: count }, (_, at) => name(at));

test('the map gives its room to code, then tests, then documents', () => {
  const docs = [...many(40, (at) => `docs/${at}.md`), ...many(40, (at) => `examples/${at}.py`)];
  const map = outline(
    [...docs, ...many(20, (at) => `src/app/m${at}.py`), ...many(20, (at) => `tests/test_${at}.py`)],
    50,
  );
  expect(map).toMatch(/^docs\/ \(40 files\)\nexamples\/ \(40 files\)\n[^]*src\/app\/m19.py[^]*tests\/test_19.py/);

  const crowded = outline([...docs, ...many(200, (at) => `src/m${at}.py`)], 50).split('\n');
  expect(crowded).toHaveLength(50);
  expect(crowded).toEqual(expect.arrayContaining(['src/m0.py', 'src/ (153 more files)']));
});

test('the description has the branch, recent commits, and each guide from the top down, once', async () => {
  const repo = repository({
    'AGENTS.md': 'TOP',
    'CLAUDE.md': 'TOP',
    'a/CLAUDE.md': 'MID',
    'a/b/x.py': '',
    'c/AGENTS.md': 'NO',
  });
  const text = await (await openWorkspace(repo.at('a/b'))).describe();
  expect(text).toMatch(/On branch \S+ Recent commits:\n[\da-f]{7,} /);
  expect(text.match(/TOP|MID|NO/g)).toEqual(['TOP', 'MID']);
});

test('the user is told of a guide that cannot be shown whole', async () => {
  const { workspace } = await start({ 'AGENTS.md': 'A rule.\n'.repeat(20_000) });
  const warnings: string[] = [];
  expect((await workspace.describe((message) => warnings.push(message))).length).toBeLessThan(101_000);
  expect(warnings).toEqual([expect.stringContaining('not shown all of AGENTS.md')]);
});

test('excerpts are the small files that are named, the source of a named test, and the lines around a place', async () => {
  const { workspace } = await start({
    'tests/test_money.py': 'test',
    'src/money.py': 'source',
    'src/other.py': 'other',
    'src/big.py': many(2000, (at) => `line_${at + 1} = 0`).join('\n'),
    '.env': 'KEY=private',
  });
  const excerpts = await local(workspace).excerpts(
    'FAILED tests/test_money.py::test_a; see big.py:500 and .env.',
    'coder',
  );
  expect(excerpts.map(({ path, lines }) => [path, lines])).toEqual([
    ['tests/test_money.py', undefined],
    ['src/big.py', { first: 480, last: 520 }],
    ['src/money.py', undefined],
  ]);
});

describe('the short diff', () => {
  async function shortDiff(before: Record<string, string>, after: Record<string, string>) {
    const { repo, workspace, base } = await start(before);
    for (const [path, text] of Object.entries(after)) repo.put(path, text);
    return local(workspace).shortDiff(base, await workspace.snapshot());
  }

  const REGISTRY = 'https://registry.example';
  const tarball = (version: string, host: string) => `${host}/left-pad/-/left-pad-${version}.tgz`;
  const locks: Record<string, (version: string, host: string) => string> = {
    'package-lock.json': (version, host) =>
      JSON.stringify({ packages: { 'node_modules/left-pad': { version, resolved: tarball(version, host) } } }),
    'yarn.lock': (version, host) => `left-pad@^1:\n  version "${version}"\n  resolved "${tarball(version, host)}#ab"\n`,
    'pnpm-lock.yaml': (version, host) =>
      `packages:\n\n  left-pad@${version}:\n    resolution: {tarball: ${tarball(version, host)}}\n`,
    'Cargo.lock': (version, host) =>
      `version = 4\n\n[[package]]\nname = "left-pad"\nversion = "${version}"\nsource = "registry+${host}/index"\n`,
    'poetry.lock': (version, host) =>
      `[[package]]\nname = "left-pad"\nversion = "${version}"\n\n[package.source]\nurl = "${host}/simple"\n\n[metadata]\n`,
  };

  test.for(Object.entries(locks))('of %s names the packages, and a change of source', async ([name, lock]) => {
    const before = { [name]: lock('1.0.0', REGISTRY), [`moved/${name}`]: lock('1.0.0', REGISTRY) };
    const after = { [name]: lock('1.1.0', REGISTRY), [`moved/${name}`]: lock('1.0.0', 'https://other.example') };
    const sections = (await shortDiff(before, after)).split(/^diff --git /m);
    expect(sections.find((text) => text.startsWith(`a/${name}`))).toMatch(
      /No source changed.\n- left-pad 1.0.0 -> 1.1.0\n$/,
    );
    expect(sections.find((text) => text.startsWith('a/moved'))).toMatch(/SOURCE CHANGED .*other.example.*: left-pad/);
  });

  test('tells of other contents under the same version, and shows all that is no package', async () => {
    const diff = await shortDiff(
      { 'go.sum': 'a.example/b v1.0.0 h1:AAAA=\n' },
      { 'go.sum': 'a.example/b v1.0.0 h1:BBBB=\n', 'yarn.lock': 'SMUGGLED()\n', 'package-lock.json': 'HIDDEN()\n' },
    );
    for (const text of ['CHECKSUM CHANGED', '+SMUGGLED()', '+HIDDEN()']) expect(diff).toContain(text);
  });

  test("shows a notebook's source, and a line for each output", async () => {
    const notebook = (source: string, picture: string) =>
      JSON.stringify({
        cells: [
          {
            cell_type: 'code',
            source: [source],
            outputs: [{ output_type: 'display_data', data: { 'image/png': picture } }],
          },
        ],
      });
    const diff = await shortDiff(
      { 'a.ipynb': notebook('x = 1', 'A'.repeat(90_000)) },
      { 'a.ipynb': notebook('x = 2', 'B'.repeat(90_000)) },
    );
    expect(diff).toMatch(/-x = 1[^]*\+x = 2\n\+\[output: display_data.*image\/png/);
    expect(diff.length).toBeLessThan(1000);
  });

  test('shortens only what was marked as generated before the change', async () => {
    const code = (word: string) => many(2000, (at) => `${word}_${at} = 0\n`).join('');
    const mark = '# Code generated by a tool. DO NOT EDIT.\n';
    const diff = await shortDiff(
      { '.gitattributes': 'gen/** linguist-generated\n', 'gen/a.py': '', 'b.py': mark, 'own.py': '' },
      {
        '.gitattributes': '*.py linguist-generated\n',
        'gen/a.py': code('attribute'),
        'b.py': mark + code('header'),
        'own.py': mark + code('own'),
        'gen/new.py': code('new'),
      },
    );
    expect(['attribute', 'header', 'own', 'new'].map((word) => diff.includes(`${word}_1000 `))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });
});
