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

test('a .md name gives a report for a pull request, with findings at their lines', async () => {
  const { text } = await reportOf(await hostileRun(), 'pr.MD');
  const html = render(text);
  const own = 'h2 h3 h4 p br blockquote strong ul li pre code table thead tbody tr th td details summary'.split(' ');
  expect(own).toEqual(expect.arrayContaining(tagsIn(html)));
  expect(html.replace(/<pre>[^]*?<\/pre>/g, '')).not.toMatch(LINKED);
  expect(text.match(/^##+ .*/gm)).toEqual([
    '## ✓ Signed off',
    ...['Evidence', "The author's summary", 'Cost by agent', 'Changes', 'Timeline'].map((title) => `### ${title}`),
    ...['coder', 'reviewer', 'coder', 'reviewer'].map((agent, index) => `#### Round ${index + 1}: ${agent}`),
  ]);
  expect(text).toMatch(/\+export const double.*\n```\n\n> \*\*must fix\*\*.*calc\.js:5: AT_LINE/);
});
