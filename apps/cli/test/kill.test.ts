import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { type Seen, approve, reject, shell, write } from '../../../test/support/endpoint.js';
import { RUNS_ALL } from '../../../test/support/slow.js';
import { NODE, greenProject } from '../../../test/support/samples.js';

// Scripted by what they are shown and not by count, so that a turn that is taken again goes the same way.
const script = {
  coder({ text, body }: Seen) {
    const steps = text.includes('NEEDS_NOTES')
      ? [shell('echo notes > NOTES; rm -f old.txt'), 'Noted.']
      : [write('calc.js', NODE.improved), 'Improved.'];
    return steps[body.messages.filter(({ role }) => role === 'tool').length]!;
  },
  reviewer: ({ text }: Seen) => (text.includes('+notes') ? approve() : reject('NEEDS_NOTES')),
};

/** The whole run writes about this many journal lines. A point is one of them, and some milliseconds after it. */
const LINES = 32;
const points = fc.sample(
  fc.record({ line: fc.noBias(fc.integer({ min: 2, max: LINES })), delay: fc.noBias(fc.nat(60)) }),
  { seed: 6, numRuns: RUNS_ALL ? 50 : 8 },
);

test.for(points)(
  'killed $delay ms after journal line $line, a run resumes to the same outcome',
  async ({ line, delay }) => {
    const w = await world({ ...greenProject, 'old.txt': 'old' }, script);
    w.put('draft.txt', 'never committed');
    const runs = path.join(w.home, 'runs');
    const journal = () =>
      fs
        .readFileSync(path.join(runs, fs.readdirSync(runs)[0]!, 'journal.jsonl'), 'utf8')
        .split('\n')
        .slice(0, -1);
    const first = w.signoff('run', 'Go.', '--test', 'node calc.test.js');
    const child = w.child();
    const watcher = setInterval(() => {
      try {
        if (journal().length < line) return;
      } catch {
        return; // Not begun yet.
      }
      clearInterval(watcher);
      setTimeout(() => child.kill('SIGKILL'), delay);
    }, 2);
    await first.finally(() => clearInterval(watcher));
    const before = journal();

    const { json } = await w.start(['resume', 'last', '--json']);
    expect(json).toMatchObject({
      status: 'finished',
      rounds: 4,
      summary: 'Noted.',
      changedFiles: ['NOTES', 'calc.js', 'old.txt'],
    });
    expect(journal().slice(0, before.length)).toEqual(before);
    expect(['calc.js', 'NOTES', 'draft.txt'].map(w.read)).toEqual([NODE.improved, 'notes\n', 'never committed']);
    expect(fs.readdirSync(w.root).sort()).toEqual([
      '.git',
      'NOTES',
      'calc.js',
      'calc.test.js',
      'draft.txt',
      'package.json',
    ]);
  },
);
