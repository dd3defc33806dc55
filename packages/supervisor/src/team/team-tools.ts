// The tools that a team lends to its members: one to hand the work on, and one to submit the result.
import {
  type InputSchema,
  type Member,
  SetupError,
  type Tool,
  type TurnOutcome,
  asText,
  defineTool,
  safeParseInput,
} from '@signoff/core';
import * as z from 'zod';

export function handOffTool(targets: readonly string[], members: ReadonlyMap<string, Member>): Tool {
  const choices = targets.map((name) => `- ${name}: ${members.get(name)?.description}`);
  return defineTool({
    name: 'hand_off',
    description: `Ends your turn, and passes the work to a colleague who is better placed to go on:\n${choices.join('\n')}`,
    input: z.object({
      to: z.enum(targets),
      note: z.string().describe('What they should do, and what you have found out'),
    }),
    effect: 'read',
    run(handOff, { endTurn }) {
      endTurn({ ending: 'done', summary: '', handOff });
      return `Handed off to ${handOff.to}.`;
    },
  });
}

/** A team's `output` schema. The journal holds a value as it was submitted, since what zod makes of it may not be JSON. */
export class OutputSchema {
  readonly tool: Tool;
  readonly #schema: InputSchema<unknown>;

  constructor(schema: InputSchema<unknown>) {
    if (typeof schema.safeParseAsync !== 'function') {
      throw new SetupError('output is not a zod schema. Pass z.object({ ... }).');
    }
    this.#schema = schema;
    const checking = defineTool({
      name: 'submit_result',
      description: "Gives the team's result and ends your turn. Nothing else that you write counts as the result.",
      input: schema,
      effect: 'read',
      run: () => 'Recorded.',
    });
    this.tool = {
      ...checking,
      async call(output, context) {
        const reply = await checking.call(output, context);
        context.endTurn({ ending: 'done', summary: '', output });
        return reply;
      },
    };
  }

  /** Rejects if no model could be asked for such a value. */
  async checkUsable(): Promise<void> {
    await this.tool.spec().catch((cause: unknown) => {
      throw new SetupError('output must be a z.object({ ... }) of plain JSON types.', { cause });
    });
  }

  /** Undefined if the value does not fit. It is read as the tool reads it, with a model's usual slips corrected. */
  async parse(output: unknown): Promise<unknown> {
    if (output === undefined) return undefined;
    const parsed = await safeParseInput(this.#schema, await this.tool.spec(), output);
    return parsed.success ? parsed.data : undefined;
  }

  /** The lead's turn with its value as the summary, which is what reviewers judge, or else with no value. */
  async settle({ output, ...outcome }: TurnOutcome): Promise<TurnOutcome> {
    const value = await this.parse(output);
    if (value !== undefined) return { ...outcome, output, summary: asText(value, 2) };
    const meantToEnd = (outcome.ending === 'done' && !outcome.handOff) || outcome.ending === 'no_verdict';
    return meantToEnd ? { ...outcome, ending: 'no_result' } : outcome;
  }
}
