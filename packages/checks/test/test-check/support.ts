import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { expect } from 'vitest';
import { repository } from '../../../../test/support/folder.js';
import { testCheck, type TestCheckOptions } from '@signoff/checks';
import { openWorkspace, type WorkspaceOptions } from '@signoff/workspace';
import { verifyJob } from '../../../teams/src/index.js';
import type { CheckResult } from '@signoff/core';
import type { Edits } from '../../../ecosystems/test/sample.js';

/** The folder with jest, mocha and the rest. They are installed here on first use, to keep the project's own install small. */
export async function runnerPackages(fixture = 'runners') {
  const cwd = path.join(import.meta.dirname, 'fixtures', fixture);
  const [wanted, installed] = [path.join(cwd, 'package-lock.json'), path.join(cwd, 'node_modules/.installed')];
  const ready = () => fs.existsSync(installed) && fs.readFileSync(installed).equals(fs.readFileSync(wanted));
  if (!ready()) {
    const release = await lockfile.lock(wanted, { stale: 300_000, retries: { retries: 300, maxTimeout: 1000 } });
    try {
      if (!ready()) execFileSync('npm', ['ci', '--ignore-scripts', '--include=dev'], { cwd, stdio: 'pipe' });
      fs.copyFileSync(wanted, installed);
    } finally {
      await release();
    }
  }
  return path.dirname(installed);
}

/** Gives a project a node_modules with links to these packages and their commands. */
export async function install(root: string, names: string[]) {
  const packages = await runnerPackages();
  fs.mkdirSync(path.join(root, 'node_modules/.bin'), { recursive: true });
  for (const name of names) {
    fs.symlinkSync(path.join(packages, name), path.join(root, 'node_modules', name));
    const program = path.join('.bin', name === 'typescript' ? 'tsc' : name);
    fs.symlinkSync(fs.readlinkSync(path.join(packages, program)), path.join(root, 'node_modules', program));
  }
}

interface Setup extends TestCheckOptions, Pick<WorkspaceOptions, 'sandbox'> {
  workspace?: WorkspaceOptions;
  packages?: string[];
  prepare?: (repo: ReturnType<typeof repository>) => unknown;
}

const baselines = new Map<string, string>();

/** A real repository with the check run on it once, as at the start of a run. `after` edits it and checks again. */
export async function begin(
  files: Record<string, string>,
  { packages, prepare, sandbox, workspace: more, ...options }: Setup = {},
) {
  const repo = repository(files);
  if (packages) await install(repo.root, packages);
  await prepare?.(repo);
  const workspace = await openWorkspace(repo.root, { sandbox, ...more });
  const base = await workspace.snapshot();
  const run = (revision: string, baseline?: CheckResult, overrides?: TestCheckOptions) => {
    const context = {
      revision,
      base,
      baseline,
      current: true,
      summary: '',
      signal: new AbortController().signal,
      emit() {},
    };
    return workspace.checking(async () => testCheck(workspace, { ...options, ...overrides }).run(context));
  };
  // Equal starts share one baseline, which also shows that it holds in another folder, after a trip through JSON.
  const key = JSON.stringify([files, packages, options, sandbox, more]);
  if (prepare || !baselines.has(key)) baselines.set(key, JSON.stringify(await run(base)));
  const start: CheckResult = JSON.parse(baselines.get(key)!);
  return {
    repo,
    workspace,
    base,
    start,
    after: async (edits: Edits, overrides?: TestCheckOptions) => {
      for (const [name, content] of Object.entries(edits)) {
        if (content === null) fs.rmSync(repo.at(name));
        else repo.put(name, content);
      }
      const revision = await workspace.snapshot();
      const result = await run(revision, start, overrides);
      expect(await workspace.changes(revision, await workspace.snapshot()), 'the check changed files').toEqual([]);
      return result;
    },
  };
}

/** Judges a repository's uncommitted change as `signoff verify` does. `check` is the test check's result. */
export async function verify({ root }: { root: string }, tests: TestCheckOptions = {}, options: WorkspaceOptions = {}) {
  const result = await verifyJob(await openWorkspace(root, options), { tests }).run();
  return { ...result, check: result.checks[0]! };
}

/** `pass`, `fail`, `error`, or `approval` for a failure that the user can lift. */
export function expectVerdict(result: CheckResult, ...verdicts: string[]) {
  expect(verdicts, `${result.summary}\n${result.details}`).toContain(result.approval ? 'approval' : result.status);
}

/** The globs in the flags that an approval offers, as a shell reads them. */
export function globsOffered(result: CheckResult) {
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${result.approval?.cure}`], { encoding: 'utf8' });
  return words.split('\n').filter((word) => word && word !== '--allow-test-changes');
}

/** A file for node:test, whose tests are named `case 0`, `case 1` and so on. */
export const nodeTests = (...bodies: string[]) =>
  `const assert = require('assert');\nconst test = require('node:test');\n${bodies.map((body, at) => `test('case ${at}', () => {\n  ${body};\n});\n`).join('')}`;
