import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { fence, inline, quoted } from '../../src/report/markdown/text.js';
import { hostileRun, reportOf } from './support.js';

const render = (markdown: string) => marked.parse(markdown, { async: false, gfm: true });
const tagsIn = (html: string) => [...new Set(html.match(/(?<=<)[^/\s>]+/g))];
/** GitHub looks for these in the rendered text, outside code. */
const LINKED = /@\w|(?<!&)#\d|:\/\/|www\./;

test('whatever the text, Markdown only shows it', () => {
  const pieces = [
    '<b>',
    '<!--',
    '![a](b)',
    '[a]: b',
    'http://a.b',
    'www.a.b',
    'a@b.c',
    '#1',
    '&#64;a',
    '```',
    '~~',
    '1.',
    '    ',
  ];
  const text = fc.array(fc.constantFrom(...pieces, ...'*_`\\|#>-+=: a\n\r\t'.split(''))).map((parts) => parts.join(''));
  const inert = (given: string) => {
    const html = render(`${inline(given)}\n\n${quoted(given, 5000)}`);
    expect(['p', 'blockquote', 'br']).toEqual(expect.arrayContaining(tagsIn(html)));
    expect(html.replace(/&#\d+;/g, ' ')).not.toMatch(LINKED);
    expect(marked.lexer(fence(given)).map(({ type }) => type)).toEqual(['code']);
  };
  fc.assert(fc.property(text, inert), { seed: 4, numRuns: 1000 });
});

test('a .md name gives a report for a pull request, with the diff and the rounds folded', async () => {
  const { text } = await reportOf(await hostileRun(), 'pr.MD');
  const html = render(text);
  const own = 'h2 h3 p br blockquote strong ul li pre code table thead tbody tr th td details summary'.split(' ');
  expect(own).toEqual(expect.arrayContaining(tagsIn(html)));
  expect(html.replace(/<pre>[^]*?<\/pre>/g, '')).not.toMatch(LINKED);
  expect(text.match(/^##+ .*/gm)).toEqual(['## ✓ Signed off', '### What and why', '### Evidence']);
  const unfolded = html.replace(/<details>[^]*?<\/details>/g, '');
  expect(unfolded).toMatch(/Changed.*2 files[^]*tests<\/strong>: 1 test passed[^]*reviewer<\/strong> approved/);
  expect(unfolded).not.toMatch(/<pre>|<table>|Round \d|AT_LINE/);
  expect(text).toMatch(/\+export const double.*\n```\n\n> \*\*resolved\*\*.*calc\.js:5: AT_LINE/);
});
