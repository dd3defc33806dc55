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
  /** A copy of the user's last version, taken before a command or a check ran. */
  entry: z.string().optional(),
  /** A command or a check has changed or deleted it since that copy. */
  overwritten: z.boolean().optional(),
  /** The user has saved it during the run. */
  saved: z.boolean().optional(),
});

const stepSchema = z.object({
  revision: z.string(),
  cause: z.enum(['agent', 'check', 'user']),
  /** It was found after a kill, so the cause was told from the files' times. */
  afterKill: z.boolean().optional(),
  /** It is exactly what an agent's file tool wrote. A command's change may hold a save of the user's. */
  byFileTool: z.boolean().optional(),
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
  /** Every revision that was on disk, in order, with who made it. The first is only where it starts. */
  history: z.array(stepSchema).default([]),
  /** The place in the history of the last undo. */
  undoneAt: z.number().default(0),
  /** Files that hold a save of the user's, made during the run. */
  saved: z.array(z.string()).default([]),
  /** Files that changed during a check. One that a later check wrote again, byte for byte, is the check's own. */
  checkEdits: byPath(z.object({ stamp: z.string(), repeated: z.boolean() })),
  /** The user's versions of files that the run overwrote outside revisions, and that the user has replaced since. */
  superseded: z.array(z.tuple([z.string(), z.string()])).default([]),
  /** The user's empty folders, each with whether the run has removed it. */
  emptyFolders: byPath(z.boolean()),
  /** How much has been copied of ignored files. */
  copiedBytes: z.number().default(0),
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
export type Step = z.infer<typeof stepSchema>;
export type Activity = z.infer<typeof activitySchema>;
