import { readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { SetupError, listLines, messageOf } from '@signoff/core';
import { decodeText } from '@signoff/core/system';
import { type BatchLine, parseLine } from './line.js';

export interface BatchFile {
  /** The real path, by which a later call finds this batch again. */
  path: string;
  lines: BatchLine[];
}

const MAX_MEGABYTES = 100;
const MAX_JOBS = 50_000;
const MAX_SHOWN_PROBLEMS = 20;

async function textOf(file: string): Promise<string> {
  const refuse = (error: unknown): never => {
    throw new SetupError(`Cannot read the jobs in ${file}: ${messageOf(error)}. Check the path.`);
  };
  const found = await stat(file).catch(refuse);
  if (!found.isFile())
    throw new SetupError(`${file} is not a file. Save the jobs in one: a batch is found again by its file's path.`);
  if (found.size > MAX_MEGABYTES * 1e6)
    throw new SetupError(`${file} is larger than the limit of ${MAX_MEGABYTES} MB. Split it.`);
  const text = decodeText(await readFile(file).catch(refuse));
  if (text.includes('\0')) throw new SetupError(`${file} is not text. Save it as JSON Lines, in UTF-8.`);
  if (/^\s*\[/.test(text))
    throw new SetupError(`${file}, line 1: this is a JSON array. Write one job a line: jq -c '.[]' converts it.`);
  return text;
}

/** Reads and checks a whole file of jobs. Throws one SetupError that names its problems by line. */
export async function readBatchFile(file: string): Promise<BatchFile> {
  // Trimming also drops the BOM of each part of a file that was joined from several.
  const rows = (await textOf(file))
    .split(/\r\n|[\r\n]/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text && !/^(#|\/\/)/.test(text));
  if (rows.length === 0)
    throw new SetupError(`${file} has no jobs. Write one a line: {"id": "a", "repo": "app", "task": "..."}`);
  if (rows.length > MAX_JOBS)
    throw new SetupError(`${file} has ${rows.length} jobs, and the limit is ${MAX_JOBS}. Split it.`);

  const baseFolder = path.dirname(path.resolve(file));
  const byId = new Map<string, BatchLine>();
  const problems: string[] = [];
  for (const { text, line } of rows) {
    try {
      const job = await parseLine(text, line, baseFolder);
      const duplicate = byId.get(job.id);
      if (duplicate) throw new SetupError(`duplicate id "${job.id}": line ${duplicate.line} has it too. Rename one.`);
      byId.set(job.id, job);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      for (const problem of error.message.split('\n')) problems.push(`${file}, line ${line}: ${problem}`);
    }
  }
  if (problems.length === 0) return { path: await realpath(file), lines: [...byId.values()] };
  throw new SetupError([...listLines(problems, MAX_SHOWN_PROBLEMS), 'No job was run.'].join('\n'));
}
