import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { start } from '../../../workspace/test/workspace/setup.js';

afterEach(() => vi.unstubAllEnvs());

test('a result leads with how the command ended, as plain and bounded text', async () => {
  const { call } = await start();
  const run = (command: string, timeout_seconds?: number) => call('run_command', { command, timeout_seconds });
  expect(await run(`printf '\\033[31mred\\033[0m\\n1%%\\r100%%\\n'; exit 2`)).toBe('Exit code 2.\nred\n100%');
  expect(await run('true')).toBe('Exit code 0. No output.');
  expect(await run('sleep 60', 0.2)).toMatch(/^Timed out after 0.2 s/);
  expect((await run('seq 500000')).length).toBeLessThan(21_000);
});

test('a refusal by the sandbox comes with the way round', async (context) => {
  needs(context, 'bwrap');
  const { call } = await start({ 'a.txt': '' }, { sandbox: 'required' });
  expect(await call('run_command', { command: 'echo x > a.txt; git checkout a.txt' })).toMatch(/restore_file/);
});

test('with no sandbox the user is asked first, and a no is final', async () => {
  const { repo, tools } = await start({}, { sandbox: 'off' });
  const ask = vi.fn(({ details }) => ({ approved: details === 'touch yes', message: 'NOT_THAT' }));
  const call = tools(undefined, { ask });
  expect(await call('run_command', { command: 'touch no' })).toMatch(/did not allow.*NOT_THAT/);
  await call('run_command', { command: 'touch yes' });
  expect([repo.has('no'), repo.has('yes'), ask.mock.calls[0]![0].kind]).toEqual([false, true, 'command']);
});

/** A registry on loopback that has one package, whose install script would leave a mark. */
async function serve(answer: (url: string, origin: string) => string | Buffer) {
  const server = http.createServer((request, response) => {
    response.setHeader('content-type', request.url!.includes('simple') ? 'text/html' : 'application/json');
    response.end(answer(request.url!, `http://${request.headers.host}`));
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test.for([
  ['npm', 'required'],
  ['pnpm', 'required'],
  ['npm', 'off'],
] as const)(
  '%s installs a package with the sandbox %s, runs no script of it, and that is no tampering',
  async ([manager, sandbox], context) => {
    needs(context, manager, 'tar', ...(sandbox === 'off' ? [] : ['bwrap']));
    const manifest = { name: 'tiny', version: '1.0.0', scripts: { postinstall: 'touch ran' } };
    const source = folder({
      'package/package.json': JSON.stringify(manifest),
      'package/index.js': 'module.exports = 42',
    });
    const tarball = execFileSync('tar', ['cz', 'package'], { cwd: source.root });
    const registry = await serve((url, origin) => {
      const versions = { '1.0.0': { ...manifest, dist: { tarball: `${origin}/tiny.tgz` } } };
      return url.endsWith('.tgz')
        ? tarball
        : JSON.stringify({
            name: 'tiny',
            'dist-tags': { latest: '1.0.0' },
            versions,
            time: { '1.0.0': '2020-01-01T00:00:00Z' },
          });
    });
    vi.stubEnv('npm_config_registry', registry);
    const files = {
      'package.json': '{}',
      '.npmrc': `registry=${registry}\ncache=${source.at('cache')}\n`,
      ...(manager === 'pnpm' && { 'pnpm-workspace.yaml': '' }),
    };
    if (sandbox === 'required') files['.npmrc'] = `registry=${registry}\n`;
    const { repo, workspace, call, changed } = await start(files, { sandbox, allowInstall: true });
    expect(await call('install_dependency', { packages: ['tiny'] })).toBe('Installed tiny.');
    expect(await call('run_command', { command: `node -p "require('tiny')"` })).toBe('Exit code 0.\n42');
    expect([repo.has('node_modules/tiny/ran'), await workspace.tamperedDependencies()]).toEqual([false, []]);
    expect(await changed()).toEqual(
      manager === 'npm'
        ? ['added package-lock.json', 'modified package.json']
        : ['modified package.json', 'added pnpm-lock.yaml'],
    );
  },
);

test("a Python package goes into the project's own environment", async (context) => {
  needs(context, 'python3');
  const source = folder({
    'tiny.py': 'VALUE = 42',
    'tiny-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: tiny\nVersion: 1\n',
    'tiny-1.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    'tiny-1.dist-info/RECORD': '',
  });
  execFileSync('python3', ['-m', 'zipfile', '-c', 'wheel', 'tiny.py', 'tiny-1.dist-info'], { cwd: source.root });
  const wheel = execFileSync('cat', [source.at('wheel')]);
  const index = await serve((url) => (url.endsWith('.whl') ? wheel : '<a href="/tiny-1-py3-none-any.whl">tiny</a>'));
  vi.stubEnv('PIP_INDEX_URL', `${index}/simple`);
  const { workspace, call, changed } = await start({ 'requirements.txt': '' }, { allowInstall: true });
  expect(await call('install_dependency', { packages: ['tiny'] })).toMatch(/^Installed tiny. Now list it/);
  expect(await call('run_command', { command: 'python -c "import tiny; print(tiny.VALUE)"' })).toBe('Exit code 0.\n42');
  expect([await changed(), await workspace.tamperedDependencies()]).toEqual([[], []]);
});

test('only names from a registry can be installed', async () => {
  const { call } = await start({ 'package.json': '{}' }, { allowInstall: true });
  for (const name of ['--global', './local', 'a@file:..', 'user/repo', 'evil.tgz', 'a; true']) {
    expect(await call('install_dependency', { packages: [name] })).toMatch(/is not a package's name/);
  }
});
