import { z } from 'zod';

const byPath = <Value>(value: z.ZodType<Value>): z.ZodType<Map<string, Value>> =>
  z
    .array(z.tuple([z.string(), value]))
    .default([])
    .transform((pairs) => new Map(pairs));

const unrecordedFileSchema = z.object({
  stamp: z.string(),
  ignored: z.boolean(),
  /** It is the user's own: it was there before the run, or came from no check or command. */
  own: z.boolean(),
  /** A check or a build writes it. */
  generated: z.boolean(),
  /** A copy, taken before a command ran. */
  entry: z.string().optional(),
});

const activitySchema = z.object({
  kind: z.enum(['check', 'command']),
  command: z.string().optional(),
});

const watchSchema = z.object({
  /** The times below mean nothing for another copy of the workspace. */
  folder: z.string().optional(),
  since: z.number().optional(),
  periods: z.array(z.tuple([z.number(), z.number()])).default([]),
  madeByChecks: byPath(z.number()),
  found: z.array(z.string()).default([]),
});

export const baseSchema = z.array(z.tuple([z.string(), z.string()]));
export const deltaSchema = byPath(z.string().nullable());

/** All that a later process needs in order to go on, beside the snapshots themselves. */
export const stateSchema = z.object({
  first: z.string().optional(),
  latest: z.string().optional(),
  /** Files on disk that are in no revision. */
  outside: byPath(unrecordedFileSchema),
  /** What such files held before an agent changed them. Revisions from before that are read as having them. */
  originals: byPath(z.string()),
  /** Generated files that revisions hold and a check has rewritten. They count as unchanged while this stamp lasts. */
  rewritten: byPath(z.string()),
  /** The permissions of files that not everyone may read, so that restoring one does not expose it. */
  permissions: byPath(z.number()),
  /** Ignored folders that are too large to look through. */
  unwatched: z.array(z.string()).default([]),
  /** Files that are being written, and belong in the next revision whatever the rules say. */
  adopting: z.array(z.string()).default([]),
  /** Secret files that a command or a check made. Their values are not the user's secrets. */
  planted: z.array(z.string()).default([]),
  /** What is running now, or was when the process was killed. */
  activity: activitySchema.optional(),
  /** When changes to installed dependencies count as tampering. */
  watch: watchSchema.prefault({ madeByChecks: [] }),
  /** Nothing is borrowed from the user's repository any more. */
  packed: z.boolean().default(false),
});

export type State = z.infer<typeof stateSchema>;
export type UnrecordedFile = z.infer<typeof unrecordedFileSchema>;
export type Activity = z.infer<typeof activitySchema>;
