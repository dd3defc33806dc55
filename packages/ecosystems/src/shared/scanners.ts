/** A scanner ran and gave no report that can be read. */
export class ScanError extends Error {
  override name = 'ScanError';
  readonly output: string;
  readonly timedOut: boolean;

  constructor(message: string, output = '', timedOut = false) {
    super(message);
    this.output = output;
    this.timedOut = timedOut;
  }
}

/** Parses a scanner's JSON report. */
export function readReport<Value>(name: string, schema: { parse(value: unknown): Value }, text: string): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new ScanError(`${name} gave no report that can be read`, text);
  }
}

/** A name that starts with a dash must not be taken for a flag. */
export const asArguments = (files: readonly string[]): string[] => files.map((file) => `./${file}`);

/** Stands in for a word that a scanner would heed, so that no column moves. */
export const blankOut = (word: string): string => 'x'.repeat(word.length);
