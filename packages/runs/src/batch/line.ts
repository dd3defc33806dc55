import { SetupError, isRecord, messageOf } from '@signoff/core';
import { checkText } from '@signoff/supervisor';
import * as z from 'zod';
import { JOB_KINDS, type JobSpec } from '../store/spec.js';
import { type Settings, settingsSchema } from '../settings/schema.js';
import { type Source, sourceOf } from './source.js';

/** What a job is to do. A line that changes any of this is another job. */
export interface JobWork extends Pick<JobSpec, 'kind' | 'task' | 'file' | 'language' | 'base'> {
  id: string;
  source: Source;
}

export interface BatchLine extends JobWork {
  line: number;
  settings: Settings;
}

const required = (what: string): { error: (issue: { input: unknown }) => string | undefined } => ({
  error: ({ input }) => (input === undefined ? `missing. Give ${what}.` : undefined),
});
const oneLine = (schema: z.ZodString, maxLength: number): z.ZodString =>
  schema
    .trim()
    .min(1, 'is empty')
    .max(maxLength)
    .regex(/^\P{Cc}*$/u, 'holds a control character');
const asText = (value: unknown): unknown => (Number.isSafeInteger(value) ? String(value) : value);

/** Nothing that git would read as an option or as a refspec. */
export const gitRef = z
  .string()
  .trim()
  .max(1000)
  .regex(/^[^-+^\s\p{Cc}:*][^\s\p{Cc}:*]*$/u, 'expected a branch, a tag or a commit');

const lineSchema = settingsSchema.extend({
  id: z.preprocess(asText, oneLine(z.string(required('a name that no other job has')), 200)),
  repo: oneLine(z.string(required('a folder or a git URL')), 4096),
  ref: gitRef.optional(),
  kind: z.enum(JOB_KINDS).default('run'),
  task: z.string().optional(),
  file: oneLine(z.string(), 4096).optional(),
  language: z.enum(['python', 'typescript']).optional(),
  base: gitRef.optional(),
});

const ARGUMENTS = ['task', 'file', 'language', 'base'] as const;
const TAKES: Record<JobWork['kind'], Partial<Record<(typeof ARGUMENTS)[number], 'needed' | 'optional'>>> = {
  run: { task: 'needed' },
  fix: {},
  'gen-tests': { file: 'needed' },
  build: { task: 'needed', language: 'needed' },
  verify: { base: 'optional' },
  review: { base: 'optional' },
};
const ALIASES = new Map([
  ['command', 'kind'],
  ['job', 'kind'],
  ['requirement', 'task'],
]);

function checkArguments(work: Omit<JobWork, 'source'>): void {
  for (const name of ARGUMENTS) {
    const use = TAKES[work.kind][name];
    if (use === 'needed' && work[name] === undefined) throw new SetupError(`a ${work.kind} job needs "${name}".`);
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
    field === null || (field === '' && ['ref', 'kind', ...ARGUMENTS].includes(key));
  const given = Object.entries(value).filter(([key, field]) => !unused(key, field));
  const canonical = (key: string): string => {
    const usual = ALIASES.get(key);
    return usual && !given.some(([other]) => other === usual) ? usual : key;
  };
  return Object.fromEntries(given.map(([key, field]) => [canonical(key), field]));
}

/** Throws a SetupError with a line for each problem. */
export async function parseLine(text: string, line: number, baseFolder: string): Promise<BatchLine> {
  const parsed = lineSchema.safeParse(fieldsOf(text));
  if (!parsed.success) {
    const { explain } = await import('../settings/explain.js');
    throw new SetupError(explain(parsed.error.issues, Object.keys(lineSchema.shape)).join('\n'));
  }
  const { id, repo, ref, kind, task, file, language, base, ...settings } = parsed.data;
  const work = { id, kind, task, file, language, base };
  checkArguments(work);
  const source = await sourceOf(repo, ref, baseFolder);
  if ('url' in source && TAKES[kind].base && !base)
    throw new SetupError(`a clone has no uncommitted work to ${kind}. Give "base", such as "main".`);
  return { ...work, line, source, settings };
}
