import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { PROJECT } from './support/command.js';
import { scriptedEndpoint, write } from './support/endpoint.js';
import { folder, repository } from './support/folder.js';
import { NODE, greenProject } from './support/samples.js';
import { slowRows } from './support/slow.js';
import { typeCheck } from './support/type-check.js';

const run = promisify(execFile);
// What `npm test` exports about this project would steer the npm that is started here.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix|config_prefix)/i.test(name),
  ),
);

/** The project's files as they are now, committed to a new repository. */
function freshClone() {
  const names = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: PROJECT,
    encoding: 'utf8',
  });
  const present = names.split('\0').filter((name) => name && fs.existsSync(path.join(PROJECT, name)));
  return repository(Object.fromEntries(present.map((name) => [name, fs.readFileSync(path.join(PROJECT, name))]))).root;
}

async function packedTarball() {
  const cwd = freshClone();
  await run('npm', ['pack'], { cwd, env });
  const tarball = fs.readdirSync(cwd).find((name) => name.endsWith('.tgz'))!;
  return path.join(cwd, tarball);
}

const gitUrl = () => Promise.resolve(`git+${pathToFileURL(freshClone()).href}`);

// The Python file needs a grammar, which has to ship in the package.
const PROGRAM = `import { codingJob, openWorkspace } from 'signoff';
import { callTool, scriptedModel } from 'signoff/testing';
const coder = scriptedModel([callTool('search_code', { pattern: 'add' }), callTool('write_file', { path: 'notes.py', content: 'NOTES = 1' }), 'Done.']);
const result = await codingJob(await openWorkspace('project'), 'Add notes.', { models: { coder }, review: false }).run();
console.log(result.status, JSON.stringify(coder.requests[1]).includes('function add'));
`;

test.for([['the packed tarball', packedTarball] as const, ...slowRows(['a git URL', gitUrl] as const)])(
  'installed from %s, it runs a task by command and by import',
  { timeout: 900_000 },
  async ([, source]) => {
    const project = Object.entries(greenProject).map(([name, content]) => [`project/${name}`, content]);
    const user = folder({
      'package.json': '{ "type": "module" }',
      'main.js': PROGRAM,
      'main.ts': PROGRAM,
      ...Object.fromEntries(project),
    });
    const options = { cwd: user.root, env: { ...env, SIGNOFF_HOME: path.join(user.outside, 'state') } };
    await run('npm', ['install', await source()], options);
    expect(user.has('node_modules/@temporalio')).toBe(false);

    const { flags } = await scriptedEndpoint({ coder: [write('calc.js', NODE.improved), 'Done.'] });
    const { stdout } = await run(
      user.at('node_modules/.bin/signoff'),
      ['run', 'Add double().', '--repo', 'project', ...flags, '--json'],
      options,
    );
    expect(JSON.parse(stdout)).toMatchObject({ status: 'finished', changedFiles: ['calc.js'] });
    expect((await run(process.execPath, ['main.js'], options)).stdout).toBe('finished true\n');
    expect(await typeCheck(user.root, ['main.ts'])).toBe('');
  },
);
