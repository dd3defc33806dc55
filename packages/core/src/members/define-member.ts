import { SetupError } from '../errors.js';
import { asText } from '../text.js';
import type { Member } from './member.js';

export interface MemberInput<Context> {
  task: string;
  /** What an agent would be shown: the task, what colleagues said, and what failed. */
  briefing: readonly string[];
  context: Context;
  signal: AbortSignal;
}

export interface MemberDefinition<Context> extends Pick<Member, 'description' | 'after' | 'readOnly'> {
  /** Returns its summary. Any other value is shown as JSON, and from the lead it is the team's `output`. */
  run: (input: MemberInput<Context>) => string | object | Promise<string | object>;
}

/** An author that is plain code. */
export function defineMember<Context = unknown>(definition: MemberDefinition<Context>): Member<Context> {
  const { description, after, readOnly, run } = definition;
  if (typeof run !== 'function') throw new SetupError('defineMember needs a run function that returns its summary.');
  // Taken for an author, it would have no veto.
  if ('role' in definition && definition.role !== 'author') {
    throw new SetupError("defineMember makes an author. Code that judges the work goes in the team's checks.");
  }
  return {
    role: 'author',
    description,
    after,
    readOnly,
    async takeTurn(briefing, { task = '', context, signal }) {
      const result = await run({ task, briefing, context: context as Context, signal });
      if (typeof result === 'string') return { ending: 'done', summary: result };
      const summary = asText(result, 2);
      return { ending: 'done', summary, output: summary ? JSON.parse(summary) : undefined };
    },
  };
}
