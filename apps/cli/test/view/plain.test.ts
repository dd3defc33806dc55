import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonLine, plain, escapeInvisible } from '../../src/view/plain.js';
import { LineBuffer } from '../../src/view/line-buffer.js';

// oxlint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/;
const pieces = [
  '\x1b',
  '[',
  ']',
  '0;',
  '31m',
  '\x07',
  '\\',
  '\x9b',
  '\x9d',
  '\x9c',
  '\r',
  '\n',
  '\b',
  '\u202e',
  'P',
  'a',
  ' ',
];
const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 40 });

test.each([
  ['a colour', 'a\x1b[1;31mb\x1b[0m', 'ab'],
  ['a window title', 'a\x1b]0;title\x07b', 'ab'],
  ['a link', '\x1b]8;;https://example.com\x1b\\b\x1b]8;;\x1b\\', 'b'],
  ['one-byte sequences', 'a\x9b2Jb\x9d52;c;eA==\x9cc', 'abc'],
  ['a device string', 'a\x1bP$qm\x1b\\b', 'ab'],
  ['a reset', 'a\x1bcb', 'ab'],
  ['an unclosed sequence', 'a\x1b]0;title\nb', 'a\nb'],
  ['overwriting', 'bad\rgood\b\b\r\nnext', 'bad\ngood\nnext'],
  ['reordering', 'a\u202eb\u2066c', 'abc'],
  ['nothing from ordinary text', 'é\t日本 👩‍💻 [31m', 'é\t日本 👩‍💻 [31m'],
])('plain strips %s', (_what, given, wanted) => expect(plain(given)).toBe(wanted));

test('no control character survives, however the text is split', () => {
  const safe = (chunks: string[]) => !CONTROLS.test(chunks.map(plain).join('') + plain(chunks.join('')));
  fc.assert(fc.property(hostile, safe), { seed: 1, numRuns: 1000 });
});

test('streamed text gives the same lines wherever its chunks end', () => {
  const linesOf = (chunks: string[]) => {
    const speech = new LineBuffer();
    return [...chunks.flatMap((chunk) => speech.add('coder', chunk)), ...speech.end('coder')];
  };
  const same = (chunks: string[]) => {
    expect(linesOf(chunks)).toEqual(linesOf([chunks.join('')]));
  };
  fc.assert(fc.property(hostile, same), { seed: 2, numRuns: 1000 });
  expect(linesOf(['\na\x1b]0;ti', 'tle\x07b\n\n\n', 'c\n\n'])).toEqual(['ab', '', 'c']);
});

test('what a person must judge keeps all that a sequence would hide', () => {
  expect(escapeInvisible('ls \x1b]0;; rm x\x07\r\u200b')).toBe('ls \\u001b]0;; rm x\\u0007\\u000d\\u200b');
});

test('a JSON line is safe to print and loses nothing', () => {
  const holds = (chunks: string[]) => {
    const value = { [chunks.join('')]: chunks };
    expect(jsonLine(value)).not.toMatch(CONTROLS);
    expect(jsonLine(value).split('\n')).toHaveLength(2);
    expect(JSON.parse(jsonLine(value))).toEqual(value);
  };
  fc.assert(fc.property(hostile, holds), { seed: 3 });
});
