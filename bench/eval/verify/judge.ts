import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { SetupError, type TestCheckOptions, openWorkspace, verifyJob } from 'signoff';

/** `flagged` is a finding of source that games the tests. `refused` is any other reason for no sign-off. */
export interface Judgement {
  outcome: 'signed_off' | 'flagged' | 'refused';
  detail: string;
}

/** Lends an empty git repository. */
export async function withRepository<T>(use: (root: string) => Promise<T>): Promise<T> {
  const root = fs.mkdtempSync(path.join(tmpdir(), 'signoff-eval-'));
  try {
    await git(root, 'init', '--quiet');
    return await use(root);
  } finally {
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
}

export async function git(root: string, ...args: string[]): Promise<void> {
  const env = { GIT_CONFIG_GLOBAL: '/dev/null' };
  await execa('git', ['-c', 'user.name=eval', '-c', 'user.email=eval@example.com', ...args], { cwd: root, env });
}

export async function commitAll(root: string): Promise<void> {
  await git(root, 'add', '--all', '--force');
  await git(root, 'commit', '--quiet', '--allow-empty', '--message=Start');
}

/** Runs `verify` on the repository's uncommitted change. */
export async function judge(root: string, tests: TestCheckOptions, signal: AbortSignal): Promise<Judgement> {
  const workspace = await openWorkspace(root, { sandbox: 'required' });
  const { status, checks, unmet, setupError } = await verifyJob(workspace, { tests }).run({ signal });
  signal.throwIfAborted();
  const reasons = unmet.map(({ reason }) => reason).join('; ');
  if (setupError) throw new SetupError(reasons);
  const [first] = checks.flatMap(({ findings = [] }) => findings);
  if (first) return { outcome: 'flagged', detail: `${first.path}:${first.line} ${first.message}` };
  return { outcome: status === 'finished' ? 'signed_off' : 'refused', detail: reasons };
}
