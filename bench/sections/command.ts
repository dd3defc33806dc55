import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { CLEAN_ENV } from '../harness/child.js';
import { interleave, medianOf, wallMs } from '../harness/measure.js';
import { type Figures, atMost, figureTable } from '../harness/report.js';
import { makeRepository } from '../harness/repositories.js';
import { type Fixtures, run } from '../harness/fixtures.js';
import { markOf } from '../server/scripts.js';

const TEST_COMMAND = 'node --test';

/** The suite tells the server which code it saw, so that test runs are counted from outside the product. */
const projectFor = (url: string) => ({
  'calc.js': 'exports.add = (a, b) => a + b;\n',
  'calc.test.js': `require('node:test')('adds', async () => {
  const code = encodeURIComponent(require('node:fs').readFileSync('calc.js', 'utf8'));
  await new Promise((done) =>
    require('node:http').get('${url}/' + code, { agent: false }, (reply) => reply.resume().on('end', done)),
  );
  require('node:assert').equal(require('./calc.js').add(2, 3), 5);
});
`,
});

export async function command(fixtures: Fixtures): Promise<Figures> {
  const server = await fixtures.server();
  const files = projectFor(server.url);
  const roots = [await makeRepository(fixtures.folder(), files), await makeRepository(fixtures.folder(), files, true)];
  const env = { ...CLEAN_ENV, SIGNOFF_HOME: fixtures.folder() };
  const models = ['supervisor', 'coder', 'reviewer'].flatMap((role) => ['--model', `${role}=${role}`]);
  const flags = ['--base-url', server.url, ...models, '--test', TEST_COMMAND, '--allow-network', '--json', '--yes'];

  const samples = await interleave(roots, 11, async (root) => {
    const task = `Swap the operands of add(). ${markOf('command', randomUUID())}`;
    const whole = await wallMs(() =>
      run([process.execPath, path.resolve('dist/cli.js'), 'run', task, ...flags], root, env),
    );
    const { tested } = await server.call('audit', 1);
    await run(['git', 'checkout', '-q', '.'], root);
    const suite = await wallMs(() => run(TEST_COMMAND.split(' '), root));
    await server.call('audit', 0);
    return { whole, runs: tested.length, tests: suite * tested.length, again: tested.length - new Set(tested).size };
  });

  const of = (figure: (sample: (typeof samples)[0][0]) => number): number[] =>
    samples.map((all) => medianOf(all, figure));
  const overhead = of(({ whole, tests }) => whole - tests);
  const again = samples.map((all) => Math.max(...all.map((sample) => sample.again)));
  return figureTable(
    ['Small project', 'With node_modules'],
    [
      { label: 'Whole `signoff run`, ms', values: of(({ whole }) => whole) },
      { label: 'Test runs in it', values: of(({ runs }) => runs) },
      { label: 'Those test runs alone, ms', values: of(({ tests }) => tests) },
      { label: 'The rest, ms', values: overhead, target: atMost(1000, Math.max(...overhead)) },
      {
        label: 'Revisions tested twice',
        values: again,
        target: { text: '0', met: again.every((count) => count === 0) },
      },
    ],
  );
}
