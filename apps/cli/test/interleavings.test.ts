// The promise, end to end: nothing of the user's is lost, and nothing is signed off unseen. The models are scripted.
// For other stories, set STORY_SEED and STORIES.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool } from '@signoff/core/testing';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { type Seen, approve, reject, shell, write } from '../../../test/support/endpoint.js';
import { RUNS_ALL } from '../../../test/support/slow.js';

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
  { seed: Number(process.env.STORY_SEED ?? 13), numRuns: Number(process.env.STORIES ?? (RUNS_ALL ? 20 : 8)) },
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

/** As a diff has them. */
function changedLines(before = '', after = ''): string[] {
  const [old = [], now = []] = [before, after].map((text): string[] => text.match(/^(user|agent)-.*/gm) ?? []);
  return [
    ...now.filter((line) => !old.includes(line)).map((line) => `+${line}\n`),
    ...old.filter((line) => !now.includes(line)).map((line) => `-${line}\n`),
  ];
}

const outcomes: { signedOff: boolean; wasKilled: boolean }[] = [];

// Otherwise the property could hold for want of cases.
afterAll(() => {
  if (outcomes.length < 20) return;
  expect(outcomes.filter(({ signedOff }) => signedOff).length).toBeGreaterThan(outcomes.length / 2);
  expect(outcomes).toContainEqual({ signedOff: true, wasKilled: true });
});

test.for(stories)('story %#: every line of the user can be had, and what is signed off was shown', async (given) => {
  const story = new Story(given.actions);
  const w = (story.w = await world(COMMITTED, { coder: story.coder, reviewer: story.reviewer }));
  for (const name of AT_START) story.save(name);
  w.put('../config.json', JSON.stringify({ checks: { effects: 'cat in-check.txt | sh' }, maxRounds: 40 }));
  const atStart = filesUnder(w.root);
  const about = JSON.stringify(given);

  let run = await w.signoff('run', 'Go.', '--no-tests', '--config', '../config.json');
  const wasKilled = run.code === null;
  for (let resumes = given.resumes; run.code === null && resumes > 0; resumes--) {
    // A save within the last heartbeat of a killed command counts as inside it.
    await sleep(400);
    story.save(AT_START[resumes]!);
    run = await w.signoff('resume', 'last');
  }
  expect([null, 0, 1], about + run.stderr).toContain(run.code);

  outcomes.push({ signedOff: run.code === 0, wasKilled });
  if (run.code === 0) {
    const byCheck = given.actions.filter(({ kind }) => kind.endsWith('check')).map((each) => each.file);
    // What a check writes in a build folder, in a language that builds write, is its output and no part of the change.
    const isCheckOutput = (name: string) => name === 'coverage/rules.js' && byCheck.includes(name);
    const onDisk = filesUnder(w.root);
    for (const name of [...AT_START, ...NEW, 'last.py']) {
      if (IGNORED.includes(name) || isCheckOutput(name)) continue;
      for (const line of changedLines(atStart.get(name), onDisk.get(name))) {
        expect(story.lastReview, `${name} in ${about}`).toContain(line);
      }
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
