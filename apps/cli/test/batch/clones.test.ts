import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { approve } from '../../../../test/support/endpoint.js';
import { NODE } from '../../../../test/support/samples.js';
import { batchWorld, everythingIn, statuses } from './batch-world.js';

test('a URL is cloned at its ref, and the output is a patch that applies', async () => {
  const w = await batchWorld();
  const repo = pathToFileURL(w.root).href;
  const first = w.git('rev-parse', 'HEAD').trim();
  w.git('tag', '-a', 'v1', '-m', 'v1');
  w.put('later.txt', 'later');
  w.commit();
  const refs = w.git('show-ref');
  const verify = { repo, kind: 'verify', task: null, base: 'v1' };
  w.jobs({ repo, id: '../a b' }, { repo, ref: 'v1' }, { repo, ref: first.slice(0, 9) }, { repo, ref: '$(x)' }, verify);
  const run = await w.batch();
  const { jobs } = run.json;
  expect(statuses(run)).toEqual(['finished', 'finished', 'finished', 'failed', 'finished']);
  expect([jobs[0].commit, jobs[1].commit, jobs[2].commit]).toEqual([w.git('rev-parse', 'HEAD').trim(), first, first]);
  expect(jobs[3].unmet[0].reason).toContain('has no branch, tag or commit "$(x)"');
  expect(jobs[4].changedFiles).toEqual(['later.txt']);
  expect([w.git('show-ref'), w.git('status', '--short'), fs.readdirSync(w.env.TMPDIR!)]).toEqual([refs, '', []]);
  expect(path.basename(path.dirname(jobs[0].patch))).toBe('patches');
  w.git('apply', jobs[0].patch);
  expect(w.read('calc.js')).toBe(NODE.improved);
});

test('a killed clone is rebuilt from the store, with its remote gone', async () => {
  const w = await batchWorld({ reviewer: [() => (w.child().kill('SIGKILL'), { hang: true }), approve()] });
  w.git('clone', '-q', '--bare', '.', '../remote.git');
  w.jobs({ repo: pathToFileURL(path.join(w.outside, 'remote.git')).href });
  await w.batch();
  fs.rmSync(path.join(w.outside, 'remote.git'), { recursive: true });
  const run = await w.batch();
  expect([run.code, w.to('coder').length]).toEqual([0, 2]);
  expect(fs.readFileSync(run.json.jobs[0].patch, 'utf8')).toContain('+export const double');
  expect(fs.readdirSync(w.env.TMPDIR!).filter((name) => name.includes('clone'))).toEqual([]);
});

test('work that is not signed off is kept apart from the patches', async () => {
  const w = await batchWorld();
  w.jobs({ repo: pathToFileURL(w.root).href, maxRounds: 1 });
  const { patch } = (await w.batch()).json.jobs[0];
  expect(path.basename(path.dirname(patch))).toBe('unfinished');
  expect(fs.readFileSync(patch, 'utf8')).toContain('+export const double');
});

test('a password in a URL opens the remote, and is neither stored nor printed', async () => {
  const w = await batchWorld();
  w.git('update-server-info');
  const server = createServer(({ url = '', headers }, response) => {
    const file = w.at(path.join('.git', url.replace(/^\/app.git|\?.*/g, '')));
    if (headers.authorization !== `Basic ${btoa('me:s3cret/$(word)')}`)
      response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    else if (fs.existsSync(file)) response.end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const place = `127.0.0.1:${(server.address() as AddressInfo).port}/app.git`;
  const keychain = path.join(w.outside, 'keychain');
  w.put('../gitconfig', `[credential]\nhelper = store --file '${keychain}'\n`);
  w.env.GIT_CONFIG_GLOBAL = w.at('../gitconfig');

  w.jobs({ repo: `http://me:s3cret%2F$(word)@${place}` }, { repo: `http://me:s3cret-but-wrong@${place}` });
  const run = await w.batch();
  expect(statuses(run)).toEqual(['finished', 'failed']);
  expect(run.stdout + run.stderr + everythingIn(w.home)).not.toContain('s3cret');
  expect(fs.existsSync(keychain)).toBe(false);
});
