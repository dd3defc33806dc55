import { readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { SetupError, messageOf, plural } from '@signoff/core';
import { decodeText } from '../settings/parse.js';
import { type BatchLine, parseLine } from './line.js';

export interface BatchFile {
  /** The real path, by which a later call finds this batch again. */
  path: string;
  lines: BatchLine[];
}

const MOST_MEGABYTES = 100;
const MOST_JOBS = 50_000;
const SHOWN_FAULTS = 20;

async function textOf(file: string): Promise<string> {
  const refuse = (error: unknown): never => {
    throw new SetupError(`Cannot read the jobs in ${file}: ${messageOf(error)}. Check the path.`);
  };
  const found = await stat(file).catch(refuse);
  if (!found.isFile())
    throw new SetupError(`${file} is not a file. Save the jobs in one: a batch is found again by its file's path.`);
  if (found.size > MOST_MEGABYTES * 1e6)
    throw new SetupError(`${file} is larger than the limit of ${MOST_MEGABYTES} MB. Split it.`);
  const text = decodeText(await readFile(file).catch(refuse));
  if (text.includes('\0')) throw new SetupError(`${file} is not text. Save it as JSON Lines, in UTF-8.`);
  if (/^\s*\[/.test(text))
    throw new SetupError(`${file}, line 1: this is a JSON array. Write one job a line: jq -c '.[]' converts it.`);
  return text;
}

/** Reads and checks a whole file of jobs. Throws one SetupError that names its faults by line. */
export async function readBatchFile(file: string): Promise<BatchFile> {
  // Trimming also drops the BOM of each part of a file that was joined from several.
  const rows = (await textOf(file))
    .split(/\r\n|[\r\n]/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text && !/^(#|\/\/)/.test(text));
  if (rows.length === 0)
    throw new SetupError(`${file} has no jobs. Write one a line: {"id": "a", "repo": "app", "task": "..."}`);
  if (rows.length > MOST_JOBS)
    throw new SetupError(`${file} has ${rows.length} jobs, and the limit is ${MOST_JOBS}. Split it.`);

  const beside = path.dirname(path.resolve(file));
  const byId = new Map<string, BatchLine>();
  const faults: string[] = [];
  for (const { text, line } of rows) {
    try {
      const job = await parseLine(text, line, beside);
      const twin = byId.get(job.id);
      if (twin) throw new SetupError(`duplicate id "${job.id}": line ${twin.line} has it too. Rename one.`);
      byId.set(job.id, job);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      for (const fault of error.message.split('\n')) faults.push(`${file}, line ${line}: ${fault}`);
    }
  }
  if (faults.length === 0) return { path: await realpath(file), lines: [...byId.values()] };
  const more = faults.length > SHOWN_FAULTS ? [`... and ${plural(faults.length - SHOWN_FAULTS, 'more fault')}.`] : [];
  throw new SetupError([...faults.slice(0, SHOWN_FAULTS), ...more, 'No job was run.'].join('\n'));
}
