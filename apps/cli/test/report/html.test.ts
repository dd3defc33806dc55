import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { needs } from '../../../../test/support/needs.js';
import { HOSTILE, hostileRun, reportOf } from './support.js';

const QUIET =
  '--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync';

test('in a browser the page is whole, inert and readable in light, in dark and on a phone', async (context) => {
  needs(context, 'chromium');
  const w = await hostileRun();
  const { file, text } = await reportOf(w, 'report.html');
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: QUIET.split(' ') });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const noise: string[] = [];
  page.on('request', (request) => noise.push(request.url())).on('console', (message) => noise.push(message.text()));
  await page.goto(pathToFileURL(file).href);

  expect(noise).toEqual([pathToFileURL(file).href]);
  expect(await page.locator('script, img, a, link, body style').count()).toBe(0);
  expect(await page.locator('h1').textContent()).toContain('Signed off');
  expect(await page.locator('section', { hasText: "The author's summary" }).locator('p').innerText()).toBe(HOSTILE);
  expect(await page.locator('.file summary code').allTextContents()).toEqual(['calc.js', '<b>[x](y)@z.md']);
  expect(await page.locator('tr:has-text("+export const double") + .remark').innerText()).toContain('AT_LINE');
  expect(await page.locator('.number').allTextContents()).toEqual(['1', '2', '3', '4']);
  expect(await page.locator('.figures tr', { hasText: 'coder' }).innerText()).toContain('$0.0800');
  expect(text).not.toContain(w.outside);

  const call = page.locator('.call').first();
  expect(await call.isVisible()).toBe(false);
  await page.getByText('2 tool calls').click();
  await call.locator('summary').click();
  expect(await call.innerText()).toContain('export const double');

  const shade = async (colorScheme: 'light' | 'dark') => {
    await page.emulateMedia({ colorScheme });
    return Number(await page.evaluate('getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]'));
  };
  expect(await shade('light')).toBeGreaterThan(200);
  expect(await shade('dark')).toBeLessThan(50);
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(375);

  // Even markup that did get in could not run.
  await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => {});
  expect(await page.title()).toMatch(/^Signed off/);
});
