import fs from 'node:fs/promises';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { clip, messageOf } from '@signoff/core';
import { isTap, parseJunit, parseTap, RUNNERS, type Report, type Runner } from '@signoff/ecosystems';
import type { Tree } from '@signoff/workspace';
import { identify, type SuiteRun } from './results.js';

const MAX_REPORT_BYTES = 200_000_000;

type RunnerReport = Report & { runner: string };

/** A report that cannot be read counts as a failure. */
async function parseOrFail(runner: string, parse: () => Promise<Report>): Promise<RunnerReport> {
  try {
    return { runner, ...(await parse()) };
  } catch (error) {
    const message = clip(messageOf(error), 500);
    const tests = [{ name: `unreadable ${runner} report`, status: 'failed', broken: true, message } as const];
    return { runner, tests, complete: false };
  }
}

async function readReport(file: string): Promise<string> {
  const stats = await fs.lstat(file);
  if (!stats.isFile() || stats.size > MAX_REPORT_BYTES) throw new Error('A report must be a plain file under 200 MB.');
  return fs.readFile(file, 'utf8');
}

/** The reports that runners wrote through the hooks in `folder`, and those that they printed in `output`. */
export async function hookReports(
  folder: string,
  { output, exitCode }: Pick<SuiteRun, 'output' | 'exitCode'>,
  projectFiles: readonly string[],
): Promise<RunnerReport[]> {
  const parse = (runner: Runner, read: () => string | Promise<string>): Promise<RunnerReport> =>
    parseOrFail(runner.name, async () => withFiles(await runner.parse(await read()), runner, projectFiles));

  const reports: RunnerReport[] = [];
  const names = await fs.readdir(path.join(folder, 'reports')).catch((): string[] => []);
  for (const name of names.toSorted()) {
    const runner = RUNNERS.find((candidate) => name.startsWith(`${candidate.name}.`));
    if (runner) reports.push(await parse(runner, () => readReport(path.join(folder, 'reports', name))));
  }
  const plain = stripVTControlCharacters(output);
  for (const runner of RUNNERS) {
    if (runner.isInOutput?.(plain)) reports.push(await parse(runner, () => plain));
    if (runner.wasCutShort?.(plain, exitCode === 0)) reports.push({ runner: runner.name, tests: [], complete: false });
  }
  return reports.length === 0 && isTap(output) ? [{ runner: 'tap', ...parseTap(output) }] : reports;
}

function withFiles(report: Report, runner: Runner, projectFiles: readonly string[]): Report {
  const tests = report.tests.map((test) => ({ ...test, file: test.file ?? runner.fileOf?.(test.name, projectFiles) }));
  return { ...report, tests };
}

/** The JUnit files that match `pattern` and were written after the hooks in `folder`. A file's ctime cannot be set. */
export async function junitReports(tree: Tree, pattern: string, folder: string): Promise<RunnerReport[]> {
  const files = (await tree.glob(pattern)).toSorted().map((file) => `./${file}`);
  if (files.length === 0) return [];
  const find = ['find', ...files, '-cnewer', path.join(folder, 'run.json')];
  const { output } = await tree.exec(find, { timeoutMs: 60_000, writable: [folder], outputLimit: 4_000_000 });
  const fresh = new Set(output.split('\n'));
  const read = async (file: string): Promise<Report> => parseJunit(String(await tree.readFile(file.slice(2))));
  return Promise.all(files.filter((file) => fresh.has(file)).map((file) => parseOrFail('junit', () => read(file))));
}

/** One list of tests, with paths relative to `root` so that ids are the same wherever the tree is. */
export function merge(
  reports: RunnerReport[],
  root: string,
): Pick<SuiteRun, 'tests' | 'runners' | 'complete' | 'running'> {
  const local = (text: string): string => relativeText(text, root);
  const tests = reports
    .flatMap((report) => report.tests)
    .map((test) => ({
      ...test,
      file: test.file && local(test.file),
      name: local(test.name),
      message: test.message && local(clip(test.message, 20_000)),
      skippedIn: test.skippedIn && local(test.skippedIn),
    }));
  return {
    tests: identify(tests),
    runners: [...new Set(reports.map((report) => report.runner))],
    complete: reports.every((report) => report.complete),
    running: reports.flatMap((report) => report.running ?? []).map(local),
  };
}

export function relativeText(text: string, root: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(`file://${encodeURI(root)}/`, '')
    .replaceAll(`${root}/`, '');
}
