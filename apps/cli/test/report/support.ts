import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { world } from '../../../../test/support/command.js';
import { approve, reject, write } from '../../../../test/support/endpoint.js';
import { greenProject } from '../../../../test/support/samples.js';
import { type World, improve, setPrices } from '../view/support.js';

/** Markup of both kinds. Its addresses are on loopback, so that a failure reaches nothing. */
export const HOSTILE = [
  '</pre></details><script>document.title="ran"</script><img src="http://127.0.0.1:9/a" onerror="alert(1)">',
  '````',
  '# heading ![image](http://127.0.0.1:9/b) [link](http://127.0.0.1:9/c) @someone #12 | cell',
  '<!-- <style>*{display:none}</style>',
].join('\n');

/** A stored run in which the task, a file, its name, a summary and a finding are all markup. */
export async function hostileRun() {
  const w = await world(greenProject, {
    coder: [improve, write('<b>[x](y)@z.md', HOSTILE), HOSTILE],
    reviewer: [reject(`AT_LINE ${HOSTILE}`, { path: './calc.js', line: 5 }), approve()],
  });
  setPrices(w);
  expect((await w.signoff('run', HOSTILE)).code).toBe(0);
  return w;
}

export async function reportOf(w: World, name: string) {
  const file = path.join(w.outside, name);
  expect(await w.start(['report', 'last', '--out', file])).toMatchObject({ code: 0 });
  return { file, text: fs.readFileSync(file, 'utf8') };
}
