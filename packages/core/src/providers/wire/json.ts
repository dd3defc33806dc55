import * as z from 'zod';

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A field that servers leave out, set to null or fill with something else, none of which should lose a reply. */
export function maybe<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<z.ZodNullable<Schema>>> {
  return schema.nullish().catch(undefined);
}

export const text = maybe(z.string());
export const count = maybe(z.number().nonnegative());

/** Arguments as text, also from a server that sends them as an object. */
export function argumentText(value: unknown): string {
  return typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value);
}
