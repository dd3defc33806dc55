import { clip, oneLine, plural } from '@signoff/core';
import type { TestResult } from '@signoff/ecosystems';

const FOREIGN_FRAME = /^\s*at .*(node:|node_modules|<anonymous>\)?$)|^\s*(File ")?\S*(site-packages|\/lib\/python\d)/;
const [SHOWN, BUDGET] = [6, 5000];

/** A few ids for a one-line summary. */
export function nameSome(tests: readonly Pick<TestResult, 'id'>[], limit = 3): string {
  const names = tests.map((test) => oneLine(test.id, 100)).toSorted();
  return names.slice(0, limit).join(', ') + (names.length > limit ? ` and ${names.length - limit} more` : '');
}

/** Drops the frames that lie in the runner or in a dependency, with the lines of code that Python prints below them. */
export function ownFrames(message: string): string {
  let foreign = false;
  const lines = message.split('\n').filter((line) => {
    const underFrame = foreign && /^ {4}(?!at )/.test(line);
    foreign = FOREIGN_FRAME.test(line) || underFrame;
    return !foreign && line.trim() !== '';
  });
  return lines.map((line) => line.slice(0, 400)).join('\n');
}

/** Failures in short. Tests that fail in the same way are shown once. */
export function describeFailures(tests: readonly TestResult[]): string {
  const groups = new Map<string, TestResult[]>();
  for (const test of tests) {
    const key = ownFrames(test.message ?? '')
      .split('\n')
      .slice(0, 40)
      .join()
      .replace(/\d+/g, '');
    groups.set(key, [...(groups.get(key) ?? []).slice(0, 1000), test]);
  }
  const shown = [...groups.values()].slice(0, SHOWN).flatMap((group) => group.slice(0, groups.size < 3 ? 2 : 1));
  const parts = shown.map((test) =>
    `FAILED ${oneLine(test.id, 200)}\n${clip(ownFrames(test.message ?? ''), BUDGET / shown.length)}`.trim(),
  );
  const rest = tests.filter((test) => !shown.includes(test));
  if (rest.length > 0) parts.push(`${plural(rest.length, 'other test')} failed: ${nameSome(rest, 12)}`);
  return parts.join('\n\n');
}
