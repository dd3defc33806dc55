import fs from 'node:fs';
import path from 'node:path';
import { world } from '../../../../test/support/command.js';
import { type Script, type Seen, write } from '../../../../test/support/endpoint.js';
import { NODE, greenProject } from '../../../../test/support/samples.js';

export const hasActed = ({ body }: Seen) => body.messages.at(-1)?.role === 'tool';
export const improve = (request: Seen) => (hasActed(request) ? 'Done.' : write('calc.js', NODE.improved));
export const statuses = ({ json }: { json: { jobs: { status: string }[] } }) => json.jobs.map(({ status }) => status);

/** The contents of every file under a folder. */
export const everythingIn = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(folder, name))
    .flatMap((file) => (fs.lstatSync(file).isFile() ? [fs.readFileSync(file, 'latin1')] : []))
    .join('\n');

/** A world with a file of jobs. A job that names no repo gets a copy of the project, named for its id. */
export async function batchWorld(script: Script = {}) {
  const w = await world(greenProject, { coder: improve, ...script });
  const file = path.join(w.outside, 'jobs.jsonl');
  w.env.TMPDIR = path.join(w.outside, 'tmp');
  fs.mkdirSync(w.env.TMPDIR);
  function jobs(...lines: Record<string, unknown>[]) {
    const whole = lines.map((line, index) => ({ id: `job${index}`, repo: `job${index}`, task: 'Improve.', ...line }));
    for (const { id, repo } of whole) {
      const copy = path.join(w.outside, repo);
      if (id === repo && !fs.existsSync(copy)) fs.cpSync(w.root, copy, { recursive: true });
    }
    fs.writeFileSync(file, whole.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }
  return { ...w, file, jobs, batch: (...args: string[]) => w.signoff('batch', file, ...args) };
}
