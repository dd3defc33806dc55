import { type Tool, defineTool } from '@signoff/core';
import * as z from 'zod';
import { entriesOf } from '../rules/index.js';
import type { Run } from './run.js';

const DECIDE_ALONE = 'Choose sensibly, and say in your summary what you chose.';

/** The one question of a run. The answer is kept in the journal, where later turns and the reviewers find it. */
export function askUserTools(run: Run): Tool[] {
  const { answer } = run;
  if (!answer) return [];
  let asked = entriesOf(run.journal, 'answer').some(({ question }) => question !== undefined);
  const tool = defineTool({
    name: 'ask_user',
    description:
      'Asks the user one question, and waits for the answer. You get one in the whole run, so keep it for when you are ' +
      'truly stuck: the repository does not say, and a wrong guess would waste the work.',
    input: z.object({ question: z.string().min(1).max(2000).describe('With the choices that you see') }),
    effect: 'read',
    async run(input, { signal }) {
      if (asked) throw new Error(`The run's one question has been asked. ${DECIDE_ALONE}`);
      asked = true;
      const question = run.redact(input.question);
      const message = run.redact((await answer(question, { signal })) ?? '') || undefined;
      run.record({ type: 'answer', question, message });
      return message ? `The user says: ${message}` : `The user gave no answer. ${DECIDE_ALONE}`;
    },
  });
  return [tool];
}
