import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { CLEAN_ENV } from '../harness/child.js';
import type { Fixtures } from '../harness/fixtures.js';
import { interleave, median, wallMs } from '../harness/measure.js';
import { type Figures, atMost, figureTable } from '../harness/report.js';
import { makeRepository, sourceFiles } from '../harness/repositories.js';

const CLI = path.resolve('dist/cli.js');

/** What the user waits for in a large repository: the hook at each prompt and stop, and an isolated run. */
export async function everyday(fixtures: Fixtures): Promise<Figures> {
  const root = await makeRepository(fixtures.folder(), sourceFiles('src', 50_000));
  const env = { ...CLEAN_ENV, HOME: fixtures.folder(), SIGNOFF_HOME: fixtures.folder() };
  const exec = (program: string, args: string[], input = ''): string =>
    execFileSync(program, args, { cwd: root, env, input, encoding: 'utf8', stdio: 'pipe' });
  function hook(hook_event_name: string, session_id: string): void {
    const event = JSON.stringify({ hook_event_name, session_id, cwd: root });
    const answer = exec(process.execPath, [CLI, 'hook', 'claude'], event);
    if (answer.trim() !== '{}') throw new Error(`The hook answered ${answer}`);
  }
  const medians = async (rounds: number, ...steps: (() => unknown)[]): Promise<number[]> =>
    (await interleave(steps, rounds, wallMs)).map(median);

  fs.appendFileSync(path.join(root, 'src/part2/unit7/file3.js'), '// Uncommitted.\n');
  hook('SessionStart', 'one');
  const [status = NaN, node = NaN, stop = NaN, prompt = NaN] = await medians(
    21,
    () => exec('git', ['status']),
    () => exec(process.execPath, ['-e', '']),
    () => hook('Stop', 'one'),
    () => hook('UserPromptSubmit', 'one'),
  );
  const verify = [CLI, 'verify', '--test', 'true'];
  const [start, inPlace, isolated] = await medians(
    3,
    () => hook('SessionStart', randomUUID()),
    () => exec(process.execPath, verify),
    () => exec(process.execPath, [...verify, '--isolate']),
  );
  const ratio = (Math.max(stop, prompt) - node) / status;
  return figureTable(
    ['50,000 files'],
    [
      { label: '`git status`, ms', values: [status] },
      { label: "Node's start, ms", values: [node] },
      { label: "Hook, a conversation's first event, ms", values: [start] },
      { label: 'Hook, a prompt on an unchanged tree, ms', values: [prompt] },
      { label: 'Hook, a stop on an unchanged tree, ms', values: [stop] },
      { label: "The slower less Node's start, × `git status`", values: [ratio], digits: 2, target: atMost(3, ratio) },
      { label: '`verify` in place, ms', values: [inPlace] },
      { label: '`verify --isolate`, ms', values: [isolated] },
    ],
  );
}
