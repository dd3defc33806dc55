// One agent with no team around it is run as a team of one, whose turns read as a plain conversation.
import type { Member, Message, TurnContext, TurnOutcome } from '@signoff/core';
import { type Entry, type Journal, SupervisorAgent, type SupervisorOptions, startOf } from '@signoff/supervisor';

/** What an agent that runs alone takes from a team's options. */
export type AloneOptions<Output = unknown> = Pick<
  SupervisorOptions<string, Output>,
  'output' | 'budget' | 'ask' | 'store'
>;

function messagesOf(entry: Entry): Message[] {
  switch (entry.type) {
    case 'start':
      return [...(entry.conversation ?? []), { role: 'user', content: entry.task, images: entry.images }];
    case 'turn':
      return [{ role: 'assistant', content: entry.summary || '(no text)', toolCalls: [] }];
    case 'answer':
      return entry.message ? [{ role: 'user', content: entry.message }] : [];
    default:
      return [];
  }
}

const textsOf = (entries: Journal): string[] => entries.flatMap(messagesOf).map(({ content }) => content);

/** A later turn gets all that was said up to the agent's last reply, in its roles, and then what the user has added. */
function followUp(journal: Journal): { conversation: Message[]; briefing: string[] } | undefined {
  const replied = journal.findLastIndex(({ type }) => type === 'turn') + 1;
  if (replied === 0) return undefined;
  const added = textsOf(journal.slice(replied));
  return {
    conversation: journal.slice(0, replied).flatMap(messagesOf),
    briefing: added.length > 0 ? added : ['Go on.'],
  };
}

export function teamOfOne<Output, Context>(
  member: Member<Context>,
  { output, budget, ask, store }: AloneOptions<Output> = {},
): SupervisorAgent<'agent', Output, Context> {
  const { role, description, models, subjects, readOnly, reportsWrites } = member;
  let conversation: Message[] | undefined;
  const takeTurn = (briefing: readonly string[], context: TurnContext): Promise<TurnOutcome> =>
    member.takeTurn(briefing, conversation ? { ...context, conversation, images: undefined } : context);
  return new SupervisorAgent<'agent', Output, Context>({
    // Its `after` and `handoffs` name colleagues who are not here.
    agents: { agent: { role, description, models, subjects, readOnly, reportsWrites, takeTurn } },
    maxRounds: 1,
    view: {
      agent({ state: { journal } }) {
        const later = followUp(journal);
        conversation = later?.conversation;
        return later?.briefing ?? [startOf(journal).task, ...textsOf(journal.slice(1))];
      },
    },
    output,
    budget,
    ask,
    store,
  });
}
