import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from 'signoff';
import * as z from 'zod';

const scoreSchema = z.object({
  task: z.string(),
  outcome: z.enum([
    'solved',
    'signed_off_but_wrong',
    'refused_but_right',
    'refused_and_wrong',
    'green_at_start',
    'unusable',
    'error',
  ]),
  /** The run's status, or why there is no score. */
  detail: z.string(),
  /** The files when the coder first said that it was done. Absent if it never did. */
  firstDone: z.enum(['right', 'wrong']).optional(),
  rounds: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  costUsd: z.number().nullable(),
  seconds: z.number(),
});
export type Score = z.infer<typeof scoreSchema>;

const lineSchema = scoreSchema.extend({ setup: z.string() });

function parseLine(line: string): z.infer<typeof lineSchema> | undefined {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** A JSON Lines file with one line for each task scored. `setup` names all that must match for a run to resume. */
export class Results {
  readonly scores = new Map<string, Score>();
  readonly #file: string;
  readonly #setup: string;

  constructor(file: string, setup: string) {
    this.#file = file;
    this.#setup = setup;
    const text = this.#open();
    const whole = text.slice(0, text.lastIndexOf('\n') + 1);
    const torn = text.slice(whole.length);
    const foreign = new SetupError(`${file} is not a results file. Name another with --results.`);
    if (!'{"setup":'.startsWith(torn.slice(0, 9))) throw foreign;
    for (const line of whole.split('\n').filter(Boolean)) {
      const found = parseLine(line);
      if (!found) throw foreign;
      if (found.setup !== setup)
        throw new SetupError(`${file} holds the results of another set-up (${found.setup}). Name a new --results.`);
      this.scores.set(found.task, found);
    }
    // A run that was killed may have left half a line.
    if (torn) fs.truncateSync(file, Buffer.byteLength(whole));
  }

  /** An error says nothing about the model's skill, so that task is tried again. */
  hasScore(task: string): boolean {
    return (this.scores.get(task)?.outcome ?? 'error') !== 'error';
  }

  add(score: Score): void {
    fs.appendFileSync(this.#file, `${JSON.stringify({ setup: this.#setup, ...score })}\n`);
    this.scores.set(score.task, score);
  }

  #open(): string {
    try {
      fs.mkdirSync(path.dirname(this.#file), { recursive: true });
      return fs.readFileSync(this.#file, { encoding: 'utf8', flag: 'a+' });
    } catch (error) {
      throw new SetupError(`Results cannot be kept in ${this.#file} (${String(error)}). Name another with --results.`);
    }
  }
}
