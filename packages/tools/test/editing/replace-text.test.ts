import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replaceText } from '../../src/editing/replace-text.js';
import { decodeTextFile, encodeTextFile } from '../../../core/src/system/text-file.js';

test.each([
  ['replacement patterns', 'a', 'a', "$& $$ $'", "$& $$ $'"],
  ['Windows line endings', 'a\r\nb\r\nc\r\n', 'a\nb', '1\n2\n3', '1\r\n2\r\n3\r\nc\r\n'],
  ['a new line in a Windows file', 'a\r\nb\r\n', 'a', 'a\nx', 'a\r\nx\r\nb\r\n'],
  ['mixed line endings', 'a\r\nb\nc\r\n', 'a\nb\nc\n', 'a\nB\nc\n', 'a\r\nB\nc\r\n'],
  ['a quotation that starts at a line break', 'a\r\nb\r\n', '\nb', '\nc', 'a\r\nc\r\n'],
  ['an edit of the endings themselves', 'a\r\nb', 'a\r\nb', 'a\nb', 'a\nb'],
  [
    'spaces for tabs',
    'f {\n\tif a {\n\t\tb\n\t}\n}\n',
    '    if a {\n        b\n',
    '    if a {\n        if c {\n            d\n        }\n',
    'f {\n\tif a {\n\t\tif c {\n\t\t\td\n\t\t}\n\t}\n}\n',
  ],
  [
    'two spaces for four',
    'def f():\n    if a:\n        b\n',
    'if a:\n  b',
    'if a:\n  if c:\n    d\ne',
    'def f():\n    if a:\n        if c:\n            d\n    e\n',
  ],
  [
    'one line with too much indentation',
    'def f():\n    b\n',
    '        b',
    '        if a:\n            b',
    'def f():\n    if a:\n        b\n',
  ],
  ['a first line with its indentation left off', '\ta\n\tb\n', 'a\n    b', 'A\n    B', '\tA\n\tB\n'],
  ['trailing spaces on a line that stays', 'a  \nb\n', 'a\nb', 'a\nc', 'a  \nc\n'],
  ['a deletion of whole lines', 'a\n\tb\nc\n', '  b\n', '', 'a\nc\n'],
])('an edit copes with %s', (_name, text, old, fresh, expected) => {
  expect(replaceText(text, old, fresh, false)).toMatchObject({ outcome: 'replaced', text: expected });
});

test('a match must be unique, counting overlaps and near misses', () => {
  expect(replaceText('x\ny\nx\n', 'x', 'z', false)).toMatchObject({ outcome: 'ambiguous', lines: [1, 3] });
  expect(replaceText('aaa', 'aa', 'b', false).outcome).toBe('ambiguous');
  expect(replaceText('\tx = 1\n\t\tx = 1\n', '  x = 1', 'y', true)).toMatchObject({
    outcome: 'ambiguous',
    forgiven: true,
  });
  expect(replaceText('x\r\ny\r\nx', 'x', 'z\nz', true)).toMatchObject({ text: 'z\r\nz\r\ny\r\nz\r\nz' });
});

test('a near miss that would move code into another block is refused', () => {
  expect(replaceText('  if a:\n    b\n  c\n', '  if a:\n    b\n    c', 'x', false).outcome).toBe('missing');
});

test('whatever is read as text is written back as the same bytes', () => {
  const start = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
  const property = fc.property(start, fc.array(fc.integer({ min: 1, max: 255 })), (mark, rest) => {
    const bytes = Buffer.from([...mark, ...rest]);
    expect(encodeTextFile(decodeTextFile(bytes)!)).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
