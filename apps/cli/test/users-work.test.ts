// The promise, end to end: nothing of the user's is lost, and nothing is signed off unseen. The models are scripted.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool } from '@signoff/core/testing';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { world } from '../../../test/support/command.js';
import { type Seen, approve, reject, shell, write } from '../../../test/support/endpoint.js';

type World = Awaited<ReturnType<typeof world>>;

const IGNORED = ['dev.db', 'tmp/notes.md', 'lab.log'];
const AT_START = ['a.py', 'lib/b.py', 'draft.md', ...IGNORED];
const NEW = ['new.py', 'build/ops.py', 'coverage/rules.js'];
const COMMITTED = { '.gitignore': '*.db\ntmp/\n*.log\n', 'a.py': '', 'lib/b.py': '' };

const file = fc.constantFrom(...AT_START, ...NEW);
const effect = fc.constantFrom('overwrite', 'append', 'delete', 'clean');
const action = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom('save', 'save on top'), file }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('read', 'write', 'write NUL', 'restore'), file }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('command', 'check'), file, effect }) },
  {
    weight: 1,
    arbitrary: fc.record({ kind: fc.constantFrom('kill', 'killed command', 'killed check'), file, effect }),
  },
);
type Action = { kind: string; file: string; effect?: string };

const stories = fc.sample(
  fc.record({ actions: fc.array(fc.noBias(action), { minLength: 6, maxLength: 12 }), resumes: fc.nat(3) }),
  { seed: Number(process.env.STORY_SEED ?? 13), numRuns: Number(process.env.STORIES ?? 20) },
);

function filesUnder(folder: string): Map<string, string> {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => !name.startsWith('.git/') && fs.statSync(path.join(folder, name)).isFile());
  return new Map(files.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}

/** Plays the user, the coder and the reviewer. Every line that anyone writes is unique. */
class Story {
  readonly usersLines: string[] = [];
  lastReview = '';
  w!: World;
  readonly #actions: Action[];
  #lines = 0;
  #turnIsOver = false;

  constructor(actions: readonly Action[]) {
    this.#actions = [...actions];
  }

  save(name: string, onTop = false) {
    const line = `user-${++this.#lines};\n`;
    const old = this.w.has(name) ? this.w.read(name) : '';
    this.usersLines.push(line);
    this.w.put(name, onTop ? line + old : old + line);
  }

  readonly coder = () => {
    if (this.#turnIsOver) {
      this.#turnIsOver = false;
      return 'Done.';
    }
    for (let next = this.#actions.shift(); next; next = this.#actions.shift()) {
      if (!next.kind.startsWith('save')) return this.#act(next);
      this.save(next.file, next.kind === 'save on top');
    }
    this.#turnIsOver = true;
    return shell(`echo agent-${++this.#lines} >> last.py`);
  };

  readonly reviewer = ({ text }: Seen) => {
    this.lastReview = text;
    return this.#actions.length > 0 ? reject('Go on.') : approve();
  };

  #act({ kind, file: name, effect }: Action) {
    const line = `agent-${++this.#lines}`;
    if (kind === 'read') return callTool('read_file', { path: name });
    if (kind === 'restore') return callTool('restore_file', { path: name });
    if (kind.startsWith('write')) return write(name, kind === 'write' ? `${line}\n` : `#\0\n${line}\n`);
    if (kind === 'kill') {
      this.w.child().kill('SIGKILL');
      return { hang: true as const };
    }
    // The folder is named nowhere near the write, as in a script.
    const enter = `d=${path.dirname(name)}; f=${path.basename(name)}; mkdir -p $d; cd $d`;
    const effects: Record<string, string> = {
      overwrite: `${enter}; echo ${line} > $f`,
      append: `${enter}; grep -qsx ${line} $f || echo ${line} >> $f`,
      delete: `rm -f ${name}`,
      clean: 'git clean -qfdX',
    };
    const killed = kind.startsWith('killed');
    const script = killed
      ? `[ -e ${line}.log ] || { (${effects[effect!]}); touch ${line}.log; sleep 60; }`
      : effects[effect!]!;
    if (killed) this.#killOnce(`${line}.log`);
    if (kind.endsWith('command')) return shell(script);
    this.#turnIsOver = true;
    return write('in-check.txt', `${script}\n`);
  }

  #killOnce(marker: string) {
    const child = this.w.child();
    const watcher = setInterval(() => this.w.has(marker) && child.kill('SIGKILL'), 10);
    child.on('exit', () => clearInterval(watcher));
  }
}

test.for(stories)('story %#: every line of the user can be had, and what is signed off was shown', async (given) => {
  const story = new Story(given.actions);
  const w = (story.w = await world(COMMITTED, { coder: story.coder, reviewer: story.reviewer }));
  for (const name of AT_START) story.save(name);
  w.put('../config.json', JSON.stringify({ checks: { effects: 'cat in-check.txt | sh' }, maxRounds: 40 }));
  const atStart = filesUnder(w.root);
  const about = JSON.stringify(given);

  let run = await w.signoff('run', 'Go.', '--no-tests', '--config', '../config.json');
  for (let resumes = given.resumes; run.code === null && resumes > 0; resumes--) {
    // A save within the last heartbeat of a killed command counts as inside it.
    await sleep(400);
    story.save(AT_START[resumes]!);
    run = await w.signoff('resume', 'last');
  }
  expect([null, 0, 1], about + run.stderr).toContain(run.code);

  if (run.code === 0) {
    const onDisk = filesUnder(w.root);
    for (const name of [...AT_START, ...NEW, 'last.py'].filter((each) => !IGNORED.includes(each))) {
      const linesOf = (files: Map<string, string>) => files.get(name)?.match(/^(user|agent)-.*/gm) ?? [];
      // What a check leaves in a build folder is its output, which a clean checkout makes again.
      const isOutput =
        name.endsWith('.js') && given.actions.some((each) => each.kind.endsWith('check') && each.file === name);
      const isLeftover =
        name === 'draft.md' && given.actions.some((each) => each.kind.endsWith('check') && each.file === name);
      if (isOutput || isLeftover) continue;
      const [before, after] = [linesOf(atStart), linesOf(onDisk)] as [string[], string[]];
      const changed = [
        ...after.filter((line) => !before.includes(line)).map((line) => `+${line}\n`),
        ...before.filter((line) => !after.includes(line)).map((line) => `-${line}\n`),
      ];
      for (const line of changed) expect(story.lastReview, `${name} in ${about}`).toContain(line);
    }
  }

  const undone = await w.start(['undo', 'last', '--json']);
  expect([0, 1], about + undone.stderr).toContain(undone.code);
  const kept = filesUnder(path.join(w.home, 'runs', undone.json.runId, 'snapshots/kept'));
  const recoverable = [...filesUnder(w.root).values(), ...kept.values()].join('');
  expect(
    story.usersLines.filter((line) => !recoverable.includes(line)),
    about,
  ).toEqual([]);
});

test("reviewers are told which edits are the user's, and the result leaves them out", async () => {
  const lines = 'one\ntwo\nthree\nfour\nfive\n';
  const userSaves = () => {
    w.put('draft.md', 'mine\n');
    w.put('a.txt', `${lines}MINE\n`);
    return callTool('edit_file', { path: 'a.txt', old_text: 'one', new_text: 'ONE' });
  };
  const w: World = await world({ 'a.txt': lines }, { coder: [userSaves, 'Done.'] });
  const { json, stderr } = await w.signoff('run', 'Go.', '--no-tests');
  expect(json).toMatchObject({ status: 'finished', changedFiles: ['a.txt'] });
  expect(w.to('reviewer')[0]!.text).toMatch(/Edited only by the user: draft.md\nEdited by both.*a.txt\n[^]*\+MINE/);
  const kept = /kept in (.*)/.exec(json.warnings.join())![1]!;
  expect([stderr.includes(kept), fs.readFileSync(path.join(kept, 'a.txt'), 'utf8')]).toEqual([true, `${lines}MINE\n`]);
  const { stdout: patch } = await w.start(['show', 'last', '--patch']);
  expect([patch.includes('+ONE'), /MINE|draft/.test(patch)]).toEqual([true, false]);
});

test("the user's edit alone is no change, also after the coder has taken back its own", async () => {
  const userSaves = () => (w.put('todo.txt', 'milk'), callTool('restore_file', { path: 'a.txt' }));
  const w: World = await world({}, { coder: [write('a.txt', 'a'), userSaves, 'Done.'] });
  const { json } = await w.signoff('run', 'Go.', '--no-tests', '--max-rounds', '2');
  expect(json).toMatchObject({ changedFiles: [], unmet: expect.arrayContaining([{ reason: 'nothing has changed' }]) });
});

test('undo restores what a command deleted and overwrote just before a kill', async () => {
  const damage = shell('rm draft.txt dev.db; echo x > a.txt; touch started; sleep 600');
  const w = await world({ 'a.txt': 'a', '.gitignore': '*.db' }, { coder: [damage] });
  for (const name of ['draft.txt', 'dev.db']) w.put(name, 'mine');
  const run = w.signoff('run', 'Go.', '--no-tests');
  await vi.waitUntil(() => w.has('started'), { timeout: 60_000 });
  w.child().kill('SIGKILL');
  await run;
  await w.start(['undo', 'last']);
  expect(['a.txt', 'draft.txt', 'dev.db'].map(w.read)).toEqual(['a', 'mine', 'mine']);
});
