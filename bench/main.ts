import fs from 'node:fs';
import os from 'node:os';
import { Argument, Command } from 'commander';
import { Fixtures } from './harness/fixtures.js';
import { command } from './sections/command.js';
import { cost } from './sections/cost.js';
import { crowd } from './sections/crowd.js';
import { everyday } from './sections/everyday.js';
import { help } from './sections/help.js';
import { coldImport } from './sections/import.js';
import { longTurn } from './sections/long-turn.js';
import { repository } from './sections/repository.js';
import { size } from './sections/size.js';
import { team } from './sections/team.js';
import { verify } from './sections/verify.js';

const SECTIONS = {
  team,
  import: coldImport,
  'long-turn': longTurn,
  cost,
  crowd,
  help,
  command,
  verify,
  repository,
  everyday,
  size,
};
type Name = keyof typeof SECTIONS;

const PAGE = 'docs/performance.md';

function machine(): string {
  const hardware = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim()}, ${Math.round(os.totalmem() / 2 ** 30)} GiB`;
  return `Node ${process.versions.node}, ${os.type()}, ${hardware}, load average ${os.loadavg()[0]?.toFixed(1)}.`;
}

function rewritePage(name: Name, figures: string): void {
  const page = fs.readFileSync(PAGE, 'utf8');
  const block = new RegExp(`(?<=<!-- bench:${name} -->)[^]*?(?=<!-- /bench -->)`);
  if (!block.test(page)) throw new Error(`${PAGE} has no place marked <!-- bench:${name} -->.`);
  fs.writeFileSync(
    PAGE,
    page.replace(block, () => `\n\n${figures}\n\n`),
  );
}

const program = new Command('npm run bench --')
  .description(`Measures what Signoff costs, beside other frameworks. ${PAGE} gives the method.`)
  .addArgument(new Argument('[sections...]', 'default: all').choices(Object.keys(SECTIONS)))
  .option('--write', `put the figures into ${PAGE}`)
  .parse();

const fixtures = new Fixtures();
process.on('exit', () => fixtures.clear());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

for (const name of (program.args.length > 0 ? program.args : Object.keys(SECTIONS)) as Name[]) {
  const began = Date.now();
  console.log(`## ${name}\n`);
  try {
    const { table, verdicts } = await SECTIONS[name](fixtures);
    const figures = `${table}\n\n${machine()}`;
    console.log([figures, '', ...verdicts].join('\n'));
    if (program.opts().write) rewritePage(name, figures);
  } catch (error) {
    console.error(`This section failed: ${error instanceof Error ? error.message : String(error)}\n`);
    process.exitCode = 1;
  }
  fixtures.clear();
  console.error(`(${Math.round((Date.now() - began) / 1000)} s)\n`);
}
