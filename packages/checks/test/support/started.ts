import fs from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { type Files, repository } from '../../../../test/support/folder.js';
import { openWorkspace } from '@signoff/workspace';

/** A repository with a check that has had its first call, as the engine makes it. `judge` edits, then calls again. */
export async function started(files: Files, makeCheck, { prepare = (_repo) => {}, options = {} } = {}) {
  const repo = repository(files);
  prepare(repo);
  const workspace = await openWorkspace(repo.root, options);
  const check = makeCheck(workspace);
  const base = await workspace.snapshot();
  const context = { base, current: true, summary: '', signal: new AbortController().signal, emit: () => {} };
  const baseline = await check.run({ ...context, revision: base });
  async function judge(changes: Record<string, string | null>) {
    for (const [name, content] of Object.entries(changes)) {
      if (content === null) fs.rmSync(repo.at(name));
      else repo.put(name, content);
    }
    return check.run({ ...context, revision: await workspace.snapshot(), baseline });
  }
  return { repo, workspace, baseline, judge };
}

export const placesOf = ({ findings }) => findings.map(({ path, line, rule }) => `${path}:${line} ${rule}`);

/** Takes every folder that has `program` off PATH for this test, keeping the other programs in them. */
export function uninstall(program: string, scratch: string) {
  const folders = process.env.PATH!.split(':').map((folder, index) => {
    if (!fs.existsSync(`${folder}/${program}`)) return folder;
    const copy = `${scratch}/bin-${program}-${index}`;
    fs.mkdirSync(copy);
    for (const name of fs.readdirSync(folder))
      if (name !== program) fs.symlinkSync(`${folder}/${name}`, `${copy}/${name}`);
    return copy;
  });
  vi.stubEnv('PATH', folders.join(':'));
  onTestFinished(() => void vi.unstubAllEnvs());
}

export const CALC =
  'def add(left, right):\n    return left + right\n\n\ndef subtract(left, right):\n    return left - right\n';
export const CALC_TESTS =
  'from calc import add, subtract\n\n\ndef test_add():\n    assert add(2, 3) == 5\n\n\n' +
  'def test_subtract():\n    assert subtract(5, 3) == 2\n';
export const CALC_TS =
  'export const add = (a: number, b: number): number => a + b;\n\n' +
  'export function subtract(a: number, b: number): number {\n  return a - b;\n}\n';
