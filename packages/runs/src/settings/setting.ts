import * as z from 'zod';

export const text = z.string().trim().min(1);
export const name = z.string().regex(/^[\w-]{1,64}$/, 'use 1 to 64 letters, digits, "_" or "-"');
export const count = z.int().min(1);
export const seconds = z.number().positive().max(86_400);
export const share = z.number().min(0).max(1);
export const texts = z.union([text, z.array(text)]).transform((value) => [value].flat());

/** A flag takes a number if its setting is one, and has the choices of an enum. */
export interface Flag {
  /** Such as `--max-rounds <n>`, `--allow-failing` or `--no-review`. */
  usage: string;
  /** Default: the setting's. */
  description?: string;
  repeatable?: boolean;
  /** The name of a flag that cannot go with it, in camel case. */
  conflicts?: string;
  /** The settings that it stands for, given its arguments. Default: its own setting, with the flag's value. */
  gives?: (values: string[]) => Record<string, unknown>;
}

/** For a setting of which only some values are safe. */
export interface PartlySafe<Value> {
  safePart(value: Value): Value | undefined;
  /** Completes "may not set NAME to ...". */
  unsafe: string;
}

export interface Setting<Schema extends z.ZodType = z.ZodType> {
  schema: Schema;
  /** A phrase in lower case, for `--help` and the JSON Schema. */
  description: string;
  /** Its heading in `--help`. */
  group: 'Models' | 'Limits' | 'Evidence' | 'Safety';
  flags?: Flag[];
  /**
   * Whether a repository's own signoff.json, or a job that is sent to a worker, may set it. Either may be a stranger's,
   * so nothing is safe that could send a key elsewhere, defeat a budget or run code outside the sandbox. Default: no.
   */
  safe?: true | PartlySafe<z.output<Schema>>;
  /** A table whose entries from several sources add up. By default the last source's value replaces the others. */
  mergesByName?: boolean;
  /** A list of things that the user has approved: `resume` adds to it. */
  addsOnResume?: boolean;
  /** It can hold keys, so it is never stored with a run. `resume` reads it from the user's files again. */
  secret?: boolean;
}

/** Only ties the type of `safe` to the schema. */
export function setting<Schema extends z.ZodType>(declaration: Setting<Schema>): Setting<Schema> {
  return declaration;
}

export function only<const Value>(safeValue: Value): PartlySafe<Value> {
  return {
    safePart: (value) => (value === safeValue ? value : undefined),
    unsafe: `anything but ${JSON.stringify(safeValue)}`,
  };
}
