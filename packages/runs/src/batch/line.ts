import path from 'node:path';
import { SetupError, isRecord, messageOf } from '@signoff/core';
import { checkText } from '@signoff/supervisor';
import {
  INPUT_NAMES,
  JOBS,
  JOB_KINDS,
  type JobInputs,
  type JobKind,
  gitRef,
  inputsOf,
  jobInputsSchema,
  singleLine,
} from '@signoff/teams';
import * as z from 'zod';
import { checkNesting } from '../settings/nesting.js';
import { type Settings, pickSettings, settingsSchema } from '../settings/schema.js';
import { type Source, sourceOf } from './source.js';

/** What a job is to do. A line that changes any of this is another job. */
export interface JobWork extends JobInputs {
  kind: JobKind;
  id: string;
  source: Source;
}

export interface BatchLine extends JobWork {
  line: number;
  settings: Settings;
}

const MAX_LINE_LENGTH = 1_000_000;

const required = (what: string): { error: (issue: { input: unknown }) => string | undefined } => ({
  error: ({ input }) => (input === undefined ? `missing. Give ${what}.` : undefined),
});
const asText = (value: unknown): unknown => (Number.isSafeInteger(value) ? String(value) : value);

const lineSchema = settingsSchema.extend({
  id: z.preprocess(asText, singleLine(z.string(required('a name that no other job has')), 200)),
  repo: singleLine(z.string(required('a folder or a git URL')), 4096),
  ref: gitRef.optional(),
  kind: z.enum(JOB_KINDS).default('run'),
  ...jobInputsSchema.shape,
});

const ALIASES = new Map([
  ['command', 'kind'],
  ['job', 'kind'],
  ['requirement', 'task'],
]);

function checkInputs(work: Omit<JobWork, 'source'>): void {
  for (const name of INPUT_NAMES) {
    const use = JOBS[work.kind].inputs[name];
    if (use?.required && work[name] === undefined) throw new SetupError(`a ${work.kind} job needs "${name}".`);
    if (!use && work[name] !== undefined)
      throw new SetupError(`a ${work.kind} job takes no "${name}". Remove it, or choose another "kind".`);
  }
  if (work.task !== undefined) checkText('task', work.task);
}

function fieldsOf(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The parser's own message can quote the line, with a password in it.
    const at = /at position (\d+)/.exec(messageOf(error))?.[1];
    throw new SetupError(
      `not valid JSON${at ? ` at column ${Number(at) + 1}` : ''}. Put each job on one line, in straight double quotes, with no comma after it.`,
    );
  }
  if (!isRecord(value)) throw new SetupError('expected one object, such as {"id": "a", "repo": "app", "task": "..."}.');
  // A table's export has null, or nothing in quotes, in the columns that a row does not use.
  const unused = (key: string, field: unknown): boolean =>
    field === null || (field === '' && ['ref', 'kind', ...INPUT_NAMES].includes(key));
  const given = Object.entries(value).filter(([key, field]) => !unused(key, field));
  const canonical = (key: string): string => {
    const usual = ALIASES.get(key);
    return usual && !given.some(([other]) => other === usual) ? usual : key;
  };
  return Object.fromEntries(given.map(([key, field]) => [canonical(key), field]));
}

/** Throws a SetupError with a line for each problem. */
export async function parseLine(text: string, line: number, baseFolder: string): Promise<BatchLine> {
  if (text.length > MAX_LINE_LENGTH) throw new SetupError('the line is longer than the limit of 1 MB.');
  await checkNesting(text);
  const parsed = lineSchema.safeParse(fieldsOf(text));
  if (!parsed.success) {
    const { explain } = await import('../settings/explain.js');
    throw new SetupError(explain(parsed.error.issues, Object.keys(lineSchema.shape)).join('\n'));
  }
  const { id, repo, ref, kind } = parsed.data;
  const work = { id, kind, ...inputsOf(parsed.data) };
  checkInputs(work);
  work.attach &&= work.attach.map((file) => path.resolve(baseFolder, file));
  const source = await sourceOf(repo, ref, baseFolder);
  if ('url' in source && JOBS[kind].onlyJudges && !work.base)
    throw new SetupError(`a clone has no uncommitted work to ${kind}. Give "base", such as "main".`);
  if ('url' in source && work.branch !== undefined)
    throw new SetupError('"branch" needs a folder, as a clone is thrown away. To choose what is cloned, use "ref".');
  if ('url' in source && work.head !== undefined)
    throw new SetupError('"head" needs a folder. To choose what is cloned, use "ref".');
  return { ...work, line, source, settings: pickSettings(parsed.data) };
}
