import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Buffer>;

/** A real folder, with a space in its name, that is removed when the test ends. `outside` is its private parent. */
export function folder(files: Files = {}) {
  const outside = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'signoff-test-')));
  onTestFinished(() => fs.rmSync(outside, { recursive: true, force: true, maxRetries: 5 }));
  const root = path.join(outside, 'my repo');
  fs.mkdirSync(root);
  const at = (name: string) => path.join(root, name);
  const put = (name: string, content: string | Buffer) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
      encoding: 'utf8',
    });
  for (const [name, content] of Object.entries(files)) put(name, content);
  return {
    root,
    outside,
    at,
    put,
    git,
    read: (name: string) => fs.readFileSync(at(name), 'utf8'),
    has: (name: string) => fs.existsSync(at(name)),
    commit() {
      git('add', '-A');
      git('commit', '-q', '--allow-empty', '-m', 'commit');
    },
  };
}

/** A folder whose files are committed to git. */
export function repository(files: Files = {}) {
  const made = folder(files);
  made.git('init', '-q');
  made.commit();
  return made;
}
