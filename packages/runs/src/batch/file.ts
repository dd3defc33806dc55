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

const MAX_MEGABYTES = 32;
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

/** The lines that are neither blank nor comments. It goes line by line, as a file may have millions that are. */
function jobRows(whole: string, file: string): { text: string; line: number }[] {
  const rows = [];
  let line = 1;
  for (const [, content = ''] of whole.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    // Trimming also drops the BOM of each part of a file that was joined from several.
    const text = content.trim();
    if (text && !/^(#|\/\/)/.test(text)) rows.push({ text, line });
    if (rows.length > MAX_JOBS) throw new SetupError(`${file} has more than the limit of ${MAX_JOBS} jobs. Split it.`);
    line += 1;
  }
  return rows;
}

/** Reads and checks a whole file of jobs. Throws one SetupError that names its problems by line. */
export async function readBatchFile(file: string): Promise<BatchFile> {
  const rows = jobRows(await textOf(file), file);
  if (rows.length === 0)
    throw new SetupError(`${file} has no jobs. Write one a line: {"id": "a", "repo": "app", "task": "..."}`);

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
      for (const problem of error.message.split('\n', MAX_SHOWN_PROBLEMS))
        problems.push(`${file}, line ${line}: ${problem}`);
    }
  }
  if (problems.length === 0) return { path: await realpath(file), lines: [...byId.values()] };
  throw new SetupError([...listLines(problems, MAX_SHOWN_PROBLEMS), 'No job was run.'].join('\n'));
}
