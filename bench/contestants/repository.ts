// A fresh process for each reading of a repository, so that the first snapshot is cold and its memory is its own.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { rgPath } from '@vscode/ripgrep';
import { type ToolContext, openWorkspace, readTools } from 'signoff';
import { serve } from '../harness/child.js';
import { interleave, median, peakMemoryMb, wallMs } from '../harness/measure.js';

const ROUNDS = 3;

const api = {
  async measure({ root, file, needle }: { root: string; file: string; needle: string }) {
    const run = async (program: string, ...args: string[]): Promise<string> =>
      (await promisify(execFile)(program, args, { cwd: root })).stdout;
    const expect = (output: string): void => {
      if (!output.includes(file)) throw new Error(`${file} is missing from: ${output}`);
    };
    const original = fs.readFileSync(path.join(root, file), 'utf8');
    const idleMb = peakMemoryMb();

    const began = performance.now();
    const workspace = await openWorkspace(root);
    let revision = await workspace.snapshot();
    const first = performance.now() - began;

    const search = readTools(workspace).find(({ name }) => name === 'search_code')!;
    const context = { signal: new AbortController().signal } as ToolContext;
    let edits = 0;
    const probes = [
      async () => {
        fs.writeFileSync(path.join(root, file), `${original}// ${needle} ${++edits}\n`);
        const before = revision;
        const ms = await wallMs(async () => (revision = await workspace.snapshot()));
        expect(await workspace.diff(before, revision));
        return ms;
      },
      () => wallMs(async () => expect(await run('git', 'status', '--porcelain'))),
      () => wallMs(async () => expect(await search.call({ pattern: needle }, context))),
      () => wallMs(async () => expect(await run(rgPath, '--no-config', '--line-number', needle, '.'))),
    ];
    const [edit = NaN, status = NaN, searching = NaN, ripgrep = NaN] = (
      await interleave(probes, ROUNDS, (probe) => probe())
    ).map(median);
    fs.writeFileSync(path.join(root, file), original);
    return { first, edit, status, searching, ripgrep, memory: peakMemoryMb() - idleMb };
  },
};
export type RepositoryApi = typeof api;
serve(api);
