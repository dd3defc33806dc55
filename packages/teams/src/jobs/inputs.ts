import { BUILD_LANGUAGES } from '@signoff/ecosystems';
import * as z from 'zod';

/** A name or a path: not empty, and with no line break or other control character. */
export function singleLine(schema: z.ZodString, maxLength: number): z.ZodString {
  return schema
    .trim()
    .min(1, 'is empty')
    .max(maxLength)
    .regex(/^\P{Cc}*$/u, 'holds a control character');
}

/** Nothing that git would read as an option or as a refspec. */
export const gitRef = z
  .string()
  .trim()
  .max(1000)
  .regex(/^[^-+^\s\p{Cc}:*][^\s\p{Cc}:*]*$/u, 'expected a branch, a tag or a commit');

/** What a job is to work on. Unlike a setting, an input cannot change when a run is resumed. */
export const jobInputsSchema = z
  .object({
    task: z.string(),
    file: singleLine(z.string(), 4096),
    language: z.enum(BUILD_LANGUAGES),
    base: gitRef,
    head: gitRef,
    branch: gitRef,
    attach: z.array(singleLine(z.string(), 4096)),
  })
  .partial();

export type JobInputs = z.output<typeof jobInputsSchema>;

export const INPUT_NAMES = jobInputsSchema.keyof().options;

/** The inputs alone, of a value that has more. */
export function inputsOf(value: JobInputs): JobInputs {
  return Object.fromEntries(INPUT_NAMES.map((name) => [name, value[name]]));
}
